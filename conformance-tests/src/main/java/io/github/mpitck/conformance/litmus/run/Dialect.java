package io.github.mpitck.conformance.litmus.run;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.model.litmus.program.Content;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Twist;
import java.util.List;
import java.util.SplittableRandom;

/** How one run spells a program's ranks, tags, sizes and calls. Every rank works out the same. */
final class Dialect {
  static final int LARGEST_CHOSEN = (1 << 18) + 1024;

  /** Either side of where libraries stop buffering. */
  private static final int[] SIZES = {4, 8, 64, 1024, 8192, 40_000, 1 << 18};

  private static final int ROOM = 64;

  final Venue venue;
  final Rank me;
  final Mpi mpi;
  final Program program;
  final Comm comm;
  final int rank;
  final Datatype type;
  private final int unit;
  private final int[] sizes;
  private final int largestTag;

  Dialect(Venue venue, Trial trial) {
    this.venue = venue;
    me = venue.me;
    mpi = me.mpi();
    program = trial.program();
    comm = has(Twist.REVERSED_RANKS) ? venue.reversed() : me.comm();
    rank = has(Twist.REVERSED_RANKS) ? me.size() - 1 - me.rank() : me.rank();
    largestTag = has(Twist.HIGH_TAGS) ? venue.largestTag() : 0;
    sizes = sizes(trial.seed());
    type = program.elementType();
    unit = type.sameAs(Datatype.BYTE) ? 1 : Integer.BYTES;
  }

  /** A chosen size is none that the program names, so a probe can tell which kind it has found. */
  private int[] sizes(long seed) {
    List<Content> messages = program.messages();
    var random = new SplittableRandom(seed);
    // Of any four seeds in a row, one makes all messages small and one makes all large.
    int first = Math.floorMod(seed, 4) == 1 ? SIZES.length - 1 : 0;
    int end = Math.floorMod(seed, 4) == 0 ? 2 : SIZES.length;
    int[] chosen = new int[messages.size()];
    for (int i = 0; i < chosen.length; i++) {
      chosen[i] = messages.get(i).size();
      if (chosen[i] == Content.ANY_SIZE) {
        chosen[i] = SIZES[random.nextInt(first, end)];
        while (isNamed(chosen[i])) {
          chosen[i] += Integer.BYTES;
        }
      }
    }
    return chosen;
  }

  private boolean isNamed(int size) {
    return program.messages().stream().anyMatch(message -> message.size() == size);
  }

  boolean has(Twist twist) {
    return program.twists().contains(twist);
  }

  int size(int message) {
    return sizes[message];
  }

  /** Room for any message that fits a source and a tag. */
  int capacity(int source, int tag) {
    int largest = 0;
    for (int i = 0; i < sizes.length; i++) {
      Content message = program.messages().get(i);
      if ((source == ANY_SOURCE || source == message.source())
          && (tag == ANY_TAG || tag == message.tag())) {
        largest = Math.max(largest, sizes[i]);
      }
    }
    return largest + (has(Twist.ROOMY_BUFFERS) ? ROOM : 0);
  }

  /** A tag as the library gets it. */
  int tag(int tag) {
    return largestTag > 0 && tag >= 0 ? largestTag - tag : tag;
  }

  /** Gives a transfer this run's communicator, type and memory. */
  <T extends Transfer<T>> T dress(T transfer) {
    transfer.on(comm).typed(transfer.bytes() / unit, type).in(venue.buffer(transfer.bytes()));
    return has(Twist.LARGE_COUNTS) ? transfer.wide() : transfer;
  }

  int bytesIn(Status status) {
    return mpi.getCount(status, type) * unit;
  }

  /** A status for a call, which is ignored if it can be spared and the twists say so. */
  Status status(boolean needed) {
    if (!needed && has(Twist.NO_STATUSES)) {
      return Status.IGNORE;
    }
    Status status = me.status();
    if (has(Twist.STALE_STATUSES)) {
      mpi.statusSetCancelled(status, true);
    }
    return status;
  }

  /** The call that completes one request. */
  Completion completion(boolean waits) {
    if (has(Twist.VIA_ALL)) {
      return waits ? Completion.WAITALL : Completion.TESTALL;
    } else if (has(Twist.VIA_ANY)) {
      return waits ? Completion.WAITANY : Completion.TESTANY;
    } else if (has(Twist.VIA_SOME)) {
      return waits ? Completion.WAITSOME : Completion.TESTSOME;
    }
    return waits ? Completion.WAIT : Completion.TEST;
  }
}
