package io.github.mpitck.conformance.litmus.run;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import io.github.mpitck.api.BadOutputException;
import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.harness.memory.Guarded;
import io.github.mpitck.harness.memory.Slabs;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.litmus.syntax.Limits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one rank keeps from one run to the next. */
public final class Venue {
  /** The memory of runs that broke off, with which the library may still have business. */
  private static final Collection<Slabs> SPOILED = Collections.synchronizedList(new ArrayList<>());

  final Rank me;
  private final Slabs slabs = new Slabs();
  private final List<Guarded> buffers = new ArrayList<>();
  private @Nullable Comm reversed;
  private @Nullable Comm duplicate;

  /** A venue that lasts until the test ends. */
  public Venue(Rank me) {
    this.me = me;
  }

  /** Runs this rank's part of a trial, cleans up after it, and gives its report. */
  public String perform(Trial trial) {
    slabs.recycle();
    buffers.clear();
    try {
      Report report = new Interpreter(new Dialect(this, trial), trial).run();
      for (Guarded buffer : buffers) {
        buffer
            .breach()
            .ifPresent(
                breach -> {
                  throw new BadOutputException("rank " + report.rank() + ": " + breach);
                });
      }
      return report.encode();
    } catch (RuntimeException e) {
      SPOILED.add(slabs);
      throw e;
    }
  }

  Guarded buffer(int bytes) {
    buffers.add(Guarded.take(slabs, bytes));
    return buffers.getLast();
  }

  Comm reversed() {
    if (reversed == null) {
      reversed = me.freedAfterTest(me.mpi().commSplit(me.comm(), 0, -me.rank()));
    }
    return reversed;
  }

  Comm duplicate() {
    if (duplicate == null) {
      duplicate = me.freedAfterTest(me.mpi().commDup(me.comm()));
    }
    return duplicate;
  }

  int largestTag() {
    var value = new PointerRef();
    if (!me.mpi().commGetAttr(Comm.WORLD, Mpi.TAG_UB, value)
        || value.get().get(JAVA_INT, 0) < Limits.TAG) {
      throw new BadOutputException("MPI_TAG_UB is missing, or below " + Limits.TAG);
    }
    return value.get().get(JAVA_INT, 0);
  }
}
