package io.github.mpitck.model;

import java.util.BitSet;
import java.util.List;

/**
 * Where a count of a type lies in memory (§5.1.11). An image is a copy of that memory, which starts
 * at the buffer's address or, if entries lie before that, early enough to hold them.
 */
public final class Footprint {
  private static final int ALIGNMENT = 16;

  private final List<Typemap.Entry> entries;
  private final int count;
  private final long extent;
  private final int origin;
  private final int length;
  private final int dataBytes;

  /** Lays out so many items of a type. */
  public Footprint(TypeTree tree, int count) {
    Typemap map = tree.typemap();
    this.count = count;
    entries = map.entries();
    extent = map.extent();
    Bounds first = map.trueBounds();
    Bounds all =
        first.union(first.shifted(Math.max(0, count - 1) * extent)).union(new Bounds(0, 1));
    origin = Math.toIntExact(Math.ceilDiv(-all.lb(), ALIGNMENT) * ALIGNMENT);
    length = Math.toIntExact(origin + all.ub());
    dataBytes = Math.toIntExact(count * map.size());
  }

  /** Something to do with one element: where it is in an image, and where in the message. */
  public interface Visitor {
    void visit(BasicType type, int inImage, int inMessage);
  }

  /** The place of the buffer's address in an image. */
  public int origin() {
    return origin;
  }

  /** The length of an image. */
  public int length() {
    return length;
  }

  /** The length of the message that fills the buffer. */
  public int dataBytes() {
    return dataBytes;
  }

  /** Visits the elements in the order of the message. */
  public void forEach(Visitor visitor) {
    int position = 0;
    for (int item = 0; item < count; item++) {
      for (Typemap.Entry entry : entries) {
        visitor.visit(
            entry.type(), (int) (origin + item * extent + entry.displacement()), position);
        position += entry.type().size();
      }
    }
  }

  /** The message that a send makes from an image. */
  public byte[] gather(byte[] image) {
    byte[] message = new byte[dataBytes];
    forEach((type, at, position) -> System.arraycopy(image, at, message, position, type.size()));
    return message;
  }

  /** Stores a message, which may be short, in an image. */
  public void scatter(byte[] message, byte[] image) {
    forEach(
        (type, at, position) -> {
          if (position < message.length) {
            System.arraycopy(message, position, image, at, type.size());
          }
        });
  }

  /** Whether entries overlap, which forbids receiving into the buffer. */
  public boolean overlaps() {
    var taken = new BitSet(length);
    forEach((type, at, _) -> taken.set(at, at + type.size()));
    return taken.cardinality() < dataBytes;
  }
}
