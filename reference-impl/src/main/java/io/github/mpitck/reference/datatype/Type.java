package io.github.mpitck.reference.datatype;

import io.github.mpitck.api.Combiner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A datatype. Its type map never changes, and is kept as a description, not entry by entry. */
public final class Type {
  private final String name;
  private final List<Part> parts;
  private final Shape shape;
  private final Span bounds;
  private final Recipe recipe;
  private boolean committed;
  private volatile @Nullable Plan plan;

  Type(String name, List<Part> parts, Shape shape, Recipe recipe) {
    this.name = name;
    this.parts = parts;
    this.shape = shape;
    this.recipe = recipe;
    bounds = shape.bounds();
  }

  /** An uncommitted type of parts. Those with no copies leave no trace (§5.1). */
  static Type of(List<Part> parts) {
    List<Part> present = parts.stream().filter(part -> part.count() > 0).toList();
    return new Type(
        "a derived type", present, Shape.of(present), new Recipe(Combiner.NAMED, false));
  }

  Type marked(long lb, long extent) {
    return new Type(name, parts, shape.marked(new Span(lb, Math.addExact(lb, extent))), recipe);
  }

  Type madeBy(Recipe constructor) {
    return new Type("a type of " + constructor.combiner().cName(), parts, shape, constructor);
  }

  /** An uncommitted type that is like this one in every other way. */
  public Type copy() {
    return new Type(name, parts, shape, recipe);
  }

  /** What to call it in a message. */
  public String name() {
    return name;
  }

  /** The bytes of data in one item. */
  public long size() {
    return shape.size();
  }

  /** The bytes of one item in external32. */
  public long externalSize() {
    return shape.externalSize();
  }

  public Span bounds() {
    return bounds;
  }

  /** The bounds without markers and padding. */
  public Span trueBounds() {
    return shape.trueBounds();
  }

  /** The call that made it. */
  public Recipe recipe() {
    return recipe;
  }

  /** Compiles it, and allows it in communication. */
  public void commit() {
    plan();
    committed = true;
  }

  /** How many basic elements the first bytes of data of this type hold, or -1 if they split one. */
  public long elementsIn(long bytes) {
    return size() == 0 ? (bytes == 0 ? 0 : -1) : convert(bytes, Shape::size, Shape::elements);
  }

  /** The size of the first basic elements of data of this type. */
  public long bytesOf(long elements) {
    return size() == 0 ? 0 : convert(elements, Shape::elements, Shape::size);
  }

  /** Whether so many bytes of data sent as the other type may be received as this one (§5.1.11). */
  public boolean accepts(Type sent, long bytes) {
    if (PredefinedTypes.holdsPacked(this) || PredefinedTypes.holdsPacked(sent)) {
      return true;
    }
    List<Basic> mine = period();
    List<Basic> theirs = sent.period();
    // Periodic sequences that agree for the sum of their periods agree for ever.
    long compared = Math.min(sent.elementsIn(bytes), (long) mine.size() + theirs.size());
    return IntStream.range(0, (int) compared)
        .allMatch(i -> mine.get(i % mine.size()).equals(theirs.get(i % theirs.size())));
  }

  long extent() {
    return bounds.extent();
  }

  Shape shape() {
    return shape;
  }

  boolean isCommitted() {
    return committed;
  }

  /** The compiled form, which is shared by every type that is built from this one. */
  Plan plan() {
    Plan known = plan;
    if (known == null) {
      known = parts.isEmpty() ? new Plan.Block(0, size()) : PlanCompiler.compile(parts);
      plan = known;
    }
    return known;
  }

  /** Visits the entries of an item at an address, in the order of the type map. */
  void forEachEntry(long address, ObjLongConsumer<Basic> visitor) {
    if (parts.isEmpty()) {
      shape.kinds().forEach(basic -> visitor.accept(basic, address));
    }
    for (Part part : parts) {
      for (long i = 0; i < part.count() && part.element().size() > 0; i++) {
        part.element().forEachEntry(address + part.offset() + i * part.stride(), visitor);
      }
    }
  }

  /** A sequence whose repetition is the signature of any number of items. */
  private List<Basic> period() {
    if (shape.kinds().size() == 1) {
      return List.copyOf(shape.kinds());
    }
    var signature = new ArrayList<Basic>();
    forEachEntry(0, (basic, _) -> signature.add(basic));
    return signature;
  }

  /** Measures the start of the data in another unit, or gives -1 if it ends inside an element. */
  private long convert(long amount, ToLongFunction<Shape> from, ToLongFunction<Shape> to) {
    long done = amount / from.applyAsLong(shape) * to.applyAsLong(shape);
    long rest = amount % from.applyAsLong(shape);
    for (Part part : parts) {
      Shape one = part.element().shape;
      long whole = part.count() * from.applyAsLong(one);
      if (rest < whole) {
        long inside = part.element().convert(rest, from, to);
        return inside < 0 ? -1 : done + inside;
      }
      rest -= whole;
      done += part.count() * to.applyAsLong(one);
    }
    return rest == 0 ? done : -1;
  }
}
