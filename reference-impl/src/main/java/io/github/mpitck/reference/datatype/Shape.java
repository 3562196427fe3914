package io.github.mpitck.reference.datatype;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the queries need to know of a type map, summed up without listing its entries.
 *
 * @param data the bytes that the entries reach, or null if there are none
 * @param markers the outermost bound markers, or null if there are none
 */
record Shape(
    long size,
    long elements,
    long externalSize,
    Set<Basic> kinds,
    @Nullable Span data,
    @Nullable Span markers) {
  static Shape of(Basic basic) {
    return new Shape(
        basic.size(), 1, basic.externalSize(), Set.of(basic), new Span(0, basic.size()), null);
  }

  /** Sums up parts, each of which has at least one copy. */
  static Shape of(List<Part> parts) {
    long size = 0;
    long elements = 0;
    long externalSize = 0;
    var kinds = new HashSet<Basic>();
    Span data = null;
    Span markers = null;
    for (Part part : parts) {
      Shape one = part.element().shape();
      size = Math.addExact(size, Math.multiplyExact(part.count(), one.size));
      elements += part.count() * one.elements;
      externalSize += part.count() * one.externalSize;
      kinds.addAll(one.kinds);
      if (one.data != null) {
        data = part.cover(one.data).union(data);
      }
      if (one.markers != null) {
        markers = part.cover(one.markers).union(markers);
      }
    }
    return new Shape(size, elements, externalSize, Set.copyOf(kinds), data, markers);
  }

  Shape marked(Span bounds) {
    return new Shape(size, elements, externalSize, kinds, data, bounds);
  }

  Span trueBounds() {
    return data == null ? Span.NOTHING : data;
  }

  /** The markers, or else the entries with padding for the strictest alignment (§5.1.6). */
  Span bounds() {
    if (markers != null) {
      return markers;
    }
    Span span = trueBounds();
    int alignment = kinds.stream().mapToInt(Basic::width).max().orElse(1);
    return new Span(span.low(), span.high() + Math.floorMod(-span.extent(), alignment));
  }
}
