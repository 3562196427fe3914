package io.github.mpitck.reference.collective;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.datatype.PredefinedTypes;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/** What the ranks' calls of one collective operation have to agree on. */
record Call(String text, int root) {
  static final int NO_ROOT = Mpi.UNDEFINED;
  private static final int BYTES = 96;

  /** Adds the steps in which every rank shows its call to its peers, and checks theirs. */
  void compareAmongAll(Schedule schedule) {
    Buffer own =
        buffer(ByteBuffer.allocate(BYTES).putInt(root).put(text.getBytes(US_ASCII)).array());
    byte[][] heard = new byte[schedule.peers()][BYTES];
    for (int peer = 0; peer < heard.length; peer++) {
      schedule.receive(peer, buffer(heard[peer]));
      schedule.send(peer, own);
    }
    schedule.nextRound();
    schedule.local(
        () -> {
          for (int peer = 0; peer < heard.length; peer++) {
            requireMatch(schedule.channel(), peer, decode(heard[peer]));
          }
        });
  }

  private void requireMatch(Channel channel, int peer, Call theirs) {
    boolean sameText = text.equals(theirs.text);
    boolean sameRoot =
        (channel.isInter() && root != NO_ROOT)
            ? theirs.answers(root, peer) || answers(theirs.root, channel.rank())
            : root == theirs.root;
    if (!sameText || !sameRoot) {
      throw new MpiError(
          sameText ? ErrorClass.ERR_ROOT : ErrorClass.ERR_OTHER,
          "this rank called %s, but rank %d called %s".formatted(this, peer, theirs));
    }
  }

  /**
   * Whether it is what a rank in the root's group has to call, if the other group names that root.
   */
  private boolean answers(int named, int rank) {
    return named >= 0 && root == (named == rank ? Mpi.ROOT : Mpi.PROC_NULL);
  }

  private static Call decode(byte[] bytes) {
    return new Call(
        new String(bytes, Integer.BYTES, BYTES - Integer.BYTES, US_ASCII).trim(),
        ByteBuffer.wrap(bytes).getInt());
  }

  private static Buffer buffer(byte[] bytes) {
    return new Buffer(
        MemorySegment.ofArray(bytes), BYTES, PredefinedTypes.find(Datatype.BYTE).orElseThrow());
  }

  @Override
  public String toString() {
    return root == NO_ROOT ? text : text + " with root " + IntKind.ROOT.spell(root);
  }
}
