package org.example.mpi.mailbox;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.api.UnsupportedException;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.example.mpi.mailbox.Mailbox.Letter;

/** One rank, with the five procedures that earn verdicts. The rest are unsupported. */
record MailboxMpi(int rank, List<Mailbox> mailboxes) implements Mpi {
  @Override
  public ThreadLevel initThread(ThreadLevel required) {
    return ThreadLevel.MULTIPLE;
  }

  @Override
  public int commRank(Comm comm) {
    require(comm, Comm.WORLD);
    return rank;
  }

  @Override
  public int commSize(Comm comm) {
    require(comm, Comm.WORLD);
    return mailboxes.size();
  }

  @Override
  public void send(MemorySegment buf, int count, Datatype type, int dest, int tag, Comm comm) {
    require(comm, Comm.WORLD);
    require(type, Datatype.BYTE);
    if (dest != PROC_NULL) {
      mailboxes.get(dest).put(new Letter(rank, tag, buf.asSlice(0, count).toArray(JAVA_BYTE)));
    }
  }

  @Override
  public void recv(
      MemorySegment buf, int count, Datatype type, int source, int tag, Comm comm, Status status) {
    require(comm, Comm.WORLD);
    require(type, Datatype.BYTE);
    Letter letter =
        source == PROC_NULL
            ? new Letter(PROC_NULL, ANY_TAG, new byte[0])
            : mailboxes
                .get(rank)
                .take(
                    l ->
                        (source == ANY_SOURCE || source == l.source())
                            && (tag == ANY_TAG || tag == l.tag()));
    buf.asSlice(0, count).copyFrom(MemorySegment.ofArray(letter.data()));
    if (!Status.IGNORE.equals(status)) {
      status.setSource(letter.source());
      status.setTag(letter.tag());
    }
  }

  /** A handle that the library lacks makes the test unsupported, not failed. */
  private static void require(Handle given, Handle known) {
    if (!given.sameAs(known)) {
      throw new UnsupportedException(given.toString());
    }
  }
}
