package io.github.mpitck.model;

import java.util.List;

/**
 * A type map as §5.1 defines it, entry by entry.
 *
 * @param markers every pair of bound markers in it (§5.1.6)
 */
public record Typemap(List<Entry> entries, List<Bounds> markers) {
  /** A basic type at a displacement. */
  public record Entry(BasicType type, long displacement) {}

  /** The bytes of data. */
  public long size() {
    return entries.stream().mapToLong(entry -> entry.type().size()).sum();
  }

  /** The basic types, in order. */
  public List<BasicType> signature() {
    return entries.stream().map(Entry::type).toList();
  }

  /** The strictest alignment of an entry. */
  public int alignment() {
    return entries.stream().mapToInt(entry -> entry.type().size()).max().orElse(1);
  }

  /** §5.1.8. The standard gives none for a map without entries; here they are zero. */
  public Bounds trueBounds() {
    return entries.stream()
        .map(entry -> new Bounds(0, entry.type().size()).shifted(entry.displacement()))
        .reduce(Bounds::union)
        .orElse(new Bounds(0, 0));
  }

  /** §5.1.6. */
  public Bounds bounds() {
    return markers.stream().reduce(Bounds::union).orElseGet(() -> trueBounds().padded(alignment()));
  }

  /** The distance between consecutive items. */
  public long extent() {
    return bounds().extent();
  }
}
