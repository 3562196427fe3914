package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.model.BasicType.INT;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.model.BasicType;
import io.github.mpitck.model.Footprint;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Member;
import io.github.mpitck.model.TypeTree.Struct;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Memory for a count of a type, and what the model says of its contents. */
final class Region {
  /** The number of the payload that a filled region holds unless the test chooses. */
  static final int PAYLOAD = 1;

  private final TypeTree tree;
  private final int count;
  private final Footprint footprint;
  private final MemorySegment memory;

  private Region(TypeTree tree, int count, IntFunction<MemorySegment> allocate) {
    this.tree = tree;
    this.count = count;
    footprint = new Footprint(tree, count);
    memory = allocate.apply(footprint.length());
  }

  static Region poisoned(Rank me, TypeTree tree, int count) {
    return new Region(tree, count, me::poisoned);
  }

  static Region filled(Rank me, TypeTree tree, int count) {
    return new Region(tree, count, bytes -> me.guarded(bytes).memory()).refill(PAYLOAD);
  }

  /** The buffer of a transfer, for a type with no negative displacements. */
  static Region of(Transfer<?> transfer, TypeTree tree, int count) {
    return new Region(tree, count, _ -> transfer.memory());
  }

  /** A poisoned region with the same signature and the plainest layout. */
  Region flat(Rank me) {
    List<BasicType> signature = tree.typemap().signature();
    if (signature.stream().distinct().count() <= 1) {
      return poisoned(
          me, signature.isEmpty() ? INT : signature.getFirst(), count * signature.size());
    }
    var members = new ArrayList<Member>();
    long end = 0;
    for (BasicType type : signature) {
      long start = Math.ceilDiv(end, type.size()) * type.size();
      members.add(new Member(1, start, type));
      end = start + type.size();
    }
    return poisoned(me, new Struct(members), count);
  }

  Region refill(int payload) {
    Payload.write(memory, payload);
    return this;
  }

  TypeTree tree() {
    return tree;
  }

  int count() {
    return count;
  }

  Footprint footprint() {
    return footprint;
  }

  /** The buffer argument. Entries may lie before it. */
  MemorySegment buf() {
    return memory.asSlice(footprint.origin());
  }

  byte[] image() {
    return memory.toArray(JAVA_BYTE);
  }

  /** What a send of it would carry now. */
  byte[] message() {
    return footprint.gather(image());
  }

  /** Whether its entries hold a message, and those past the end of that are still poison. */
  Optional<Mismatch> lacks(byte[] message) {
    byte[] expected = Arrays.copyOf(message, footprint.dataBytes());
    Arrays.fill(expected, message.length, expected.length, Payload.POISON);
    byte[] seen = message();
    int at = Arrays.mismatch(expected, seen);
    if (at < 0) {
      return Optional.empty();
    }
    String place = " at byte %d of the data".formatted(at);
    return Optional.of(new Mismatch(spell(expected, at) + place, spell(seen, at) + place));
  }

  /** Whether anything but its entries has lost its poison. */
  Optional<Mismatch> writtenGap() {
    byte[] image = image();
    byte[] poison = new byte[footprint.dataBytes()];
    Arrays.fill(poison, Payload.POISON);
    footprint.scatter(poison, image);
    long at = Payload.firstWritten(MemorySegment.ofArray(image));
    return at < 0
        ? Optional.empty()
        : Optional.of(
            new Mismatch("untouched gaps", "a write at displacement " + (at - footprint.origin())));
  }

  /** Expects a region whose entries hold a message. */
  static Expectation<Region> holding(byte[] message) {
    return region -> region.lacks(message);
  }

  private static String spell(byte[] data, int at) {
    String bytes = HexFormat.of().formatHex(data, at, Math.min(data.length, at + Integer.BYTES));
    return bytes.equals(HexFormat.of().toHexDigits(Payload.POISON).repeat(bytes.length() / 2))
        ? "nothing stored"
        : bytes;
  }
}
