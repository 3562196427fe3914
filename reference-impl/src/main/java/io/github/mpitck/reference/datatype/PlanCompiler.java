package io.github.mpitck.reference.datatype;

import java.util.ArrayList;
import java.util.List;

/** What commit does: it merges adjacent blocks and finds strides, but never reorders anything. */
final class PlanCompiler {
  private PlanCompiler() {}

  static Plan compile(List<Part> parts) {
    var steps = new ArrayList<Plan>();
    for (Part part : parts) {
      if (part.element().size() > 0) {
        Plan all = repeat(part.count(), part.stride(), part.element().plan());
        append(steps, all.at(all.offset() + part.offset()));
      }
    }
    List<Plan> folded = foldStrides(steps);
    return folded.size() == 1 ? folded.getFirst() : new Plan.Series(0, folded);
  }

  /** The simplest plan for copies of another. */
  static Plan repeat(long count, long stride, Plan body) {
    return switch (body) {
      case Plan _ when count == 1 -> body;
      case Plan.Block block when block.bytes() == stride ->
          new Plan.Block(block.offset(), count * stride);
      case Plan.Loop loop when loop.count() * loop.stride() == stride ->
          new Plan.Loop(loop.offset(), count * loop.count(), loop.stride(), loop.body());
      default -> new Plan.Loop(body.offset(), count, stride, body.at(0));
    };
  }

  private static void append(List<Plan> steps, Plan next) {
    if (!steps.isEmpty()
        && steps.getLast() instanceof Plan.Block last
        && next instanceof Plan.Block block
        && last.offset() + last.bytes() == block.offset()) {
      steps.set(steps.size() - 1, new Plan.Block(last.offset(), last.bytes() + block.bytes()));
    } else {
      steps.add(next);
    }
  }

  /** Turns each run of equal steps at equal distances into a loop. */
  private static List<Plan> foldStrides(List<Plan> steps) {
    var folded = new ArrayList<Plan>();
    int start = 0;
    while (start < steps.size()) {
      Plan first = steps.get(start);
      long stride = start + 1 < steps.size() ? steps.get(start + 1).offset() - first.offset() : 0;
      int count = 1;
      while (start + count < steps.size()
          && steps.get(start + count).equals(first.at(first.offset() + count * stride))) {
        count++;
      }
      folded.add(repeat(count, stride, first));
      start += count;
    }
    return List.copyOf(folded);
  }
}
