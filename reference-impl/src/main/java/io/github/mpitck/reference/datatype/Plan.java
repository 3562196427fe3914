package io.github.mpitck.reference.datatype;

import java.util.List;

/** A compiled type: which bytes to copy, in order, with the basic types forgotten. */
sealed interface Plan {
  /** Copies runs of bytes to or from a message. */
  interface Mover {
    /** Copies the next run, and tells whether the message goes on. */
    boolean move(long address, long bytes);
  }

  /** Where it starts, from the address of the item. */
  long offset();

  /** The same plan with another start. */
  Plan at(long start);

  /** Copies an item, and tells whether the message goes on. */
  boolean run(long address, Mover mover);

  /** Adjacent bytes. */
  record Block(long offset, long bytes) implements Plan {
    @Override
    public Plan at(long start) {
      return new Block(start, bytes);
    }

    @Override
    public boolean run(long address, Mover mover) {
      return mover.move(address + offset, bytes);
    }
  }

  /** A plan that starts at 0, repeated at equal distances. */
  record Loop(long offset, long count, long stride, Plan body) implements Plan {
    @Override
    public Plan at(long start) {
      return new Loop(start, count, stride, body);
    }

    @Override
    public boolean run(long address, Mover mover) {
      for (long i = 0; i < count; i++) {
        if (!body.run(address + offset + i * stride, mover)) {
          return false;
        }
      }
      return true;
    }
  }

  /** Plans with no pattern among them. */
  record Series(long offset, List<Plan> steps) implements Plan {
    @Override
    public Plan at(long start) {
      return new Series(start, steps);
    }

    @Override
    public boolean run(long address, Mover mover) {
      for (Plan step : steps) {
        if (!step.run(address + offset, mover)) {
          return false;
        }
      }
      return true;
    }
  }
}
