package io.github.mpitck.harness.reproduce.infer;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.reproduce.play.Change;
import io.github.mpitck.harness.reproduce.play.Change.Damage;
import io.github.mpitck.harness.reproduce.play.Effect;
import io.github.mpitck.harness.reproduce.play.Replays;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Step;
import io.github.mpitck.harness.reproduce.script.Version;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds when a test reads each buffer, and which bytes, by damaging them. */
final class BufferReads {
  /** This much of a buffer is tried byte by byte. If all its data count, so do the rest. */
  private static final int HEAD = 48;

  /** Otherwise this much is. */
  private static final int SMALL = 512;

  private static final int ELEMENT = 16;

  private final Replays replays;
  private final Script script;
  private final Charge charge;
  private final BitSet omitted;
  private final List<Read> reads = new ArrayList<>();

  /** The test reads bytes, and if they are not as recorded that has an effect. */
  record Read(Condition.Contents changed, Effect effect) {}

  BufferReads(Replays replays, Charge charge, BitSet omitted) {
    this.replays = replays;
    this.charge = charge;
    this.omitted = omitted;
    script = replays.script();
    int buffer = 0;
    for (int i = 0; i < script.steps().size(); i++) {
      for (Step step : script.steps().get(i).flattened().toList()) {
        if (step.kind() == Step.Kind.ALLOCATE) {
          if (!omitted.get(i) && !script.versions().get(buffer).isEmpty()) {
            follow(buffer, i + 1);
          }
          buffer++;
        }
      }
    }
  }

  List<Claim> claims() {
    var claims = new ArrayList<Claim>();
    for (Read read : reads) {
      int step = read.changed.step();
      if (read.effect.kind() == Effect.Kind.FAILURE) {
        charge
            .in(read.effect)
            .filter(_ -> !isYardstick(read))
            .ifPresent(failure -> claims.add(Claim.accuse(step, read.changed, failure)));
      } else if (read.effect.kind() == Effect.Kind.REPEAT) {
        claims.add(Claim.repeat(step, read.changed));
      } else if (read.effect.kind() == Effect.Kind.BRANCH || !read.effect.shifts().isEmpty()) {
        claims.add(Claim.giveUp(step, read.changed));
      }
    }
    return claims;
  }

  /** The reads that decide an observation. */
  List<Read> observed() {
    return reads.stream().filter(read -> !read.effect.observations().isEmpty()).toList();
  }

  /** Whether it is what was sent, which the test reads to know what another buffer should hold. */
  private boolean isYardstick(Read read) {
    return !isOutput(read.changed.buffer())
        && reads.stream()
            .anyMatch(
                other ->
                    other.effect.failsAt(read.effect.position())
                        && isOutput(other.changed.buffer()));
  }

  private boolean isOutput(int buffer) {
    List<Version> versions = script.versions().get(buffer);
    return versions.stream().anyMatch(Version::byLibrary)
        || Payload.firstWritten(versions.getLast().image()) < 0;
  }

  private void follow(int buffer, int allocated) {
    List<Long> samples = samples(buffer);
    int from = allocated;
    while (!samples.isEmpty() && from < script.steps().size()) {
      Effect ever = damaging(buffer, samples, from, Integer.MAX_VALUE);
      if (!ever.matters()) {
        return;
      }
      int noticed =
          ever.observations().keySet().stream()
              .reduce(ever.kind() == Effect.Kind.SAME ? ever.end() : ever.position(), Math::min);
      int step = Math.min(noticed, script.steps().size() - 1);
      Effect now = damaging(buffer, samples, step, step);
      while (step >= from && !now.matters()) {
        step--;
        now = damaging(buffer, samples, step, step);
      }
      if (step < from) {
        return;
      }
      if (!omitted.get(step) && (now.kind() != Effect.Kind.FAILURE || charge.covers(now))) {
        MemorySegment image = script.contents(buffer, step).orElseThrow();
        BitSet bytes = bytesRead(buffer, step, image);
        reads.add(new Read(new Condition.Contents(buffer, step, image, bytes, false), now));
      }
      from = step + 1;
    }
  }

  /** The start and the end of the buffer, and of what each version has written in it. */
  private List<Long> samples(int buffer) {
    var offsets = new TreeSet<Long>();
    for (Version version : script.versions().get(buffer)) {
      long size = version.image().byteSize();
      LongStream.range(0, Math.min(size, SMALL)).forEach(offsets::add);
      LongStream.of(size - 1, Payload.firstWritten(version.image()), lastWritten(version.image()))
          .filter(at -> at >= 0)
          .forEach(offsets::add);
    }
    return List.copyOf(offsets);
  }

  private BitSet bytesRead(int buffer, int step, MemorySegment image) {
    int size = (int) image.byteSize();
    int written = (int) lastWritten(image) + 1;
    IntPredicate isRead = at -> damaging(buffer, List.of((long) at), step, step).matters();
    var bytes = new BitSet();
    if (written == 0 || Payload.holds(image, Payload.numberIn(image), written)) {
      boolean uniform = true;
      for (int[] part : new int[][] {{0, written}, {written, size}}) {
        if (part[0] < part[1]) {
          boolean first = isRead.test(part[0]);
          uniform &=
              first == isRead.test(part[1] - 1) && first == isRead.test((part[0] + part[1]) / 2);
          bytes.set(part[0], part[1], first);
        }
      }
      if (uniform && !bytes.isEmpty()) {
        return bytes;
      }
      bytes.clear();
    }
    int head = Math.min(size, HEAD);
    bisect(buffer, step, 0, head, bytes);
    IntPredicate isData = at -> image.get(JAVA_BYTE, at) != Payload.POISON;
    // Padding, which no check looks at, would be at the end of an element.
    IntStream ends =
        IntStream.range(head, Math.min(written, SMALL)).filter(at -> at % ELEMENT == ELEMENT - 1);
    if (written > head
        && !bytes.isEmpty()
        && IntStream.range(0, head).filter(isData).allMatch(bytes::get)
        && IntStream.concat(IntStream.of(written - 1), ends).filter(isData).allMatch(isRead)) {
      // No right library writes to the gaps, whether or not this check looks at them.
      bytes.set(bytes.nextSetBit(0), written);
    } else if (size > head) {
      bisect(buffer, step, head, Math.min(size, SMALL), bytes);
    }
    return bytes;
  }

  private void bisect(int buffer, int step, int from, int to, BitSet bytes) {
    if (damaging(buffer, LongStream.range(from, to).boxed().toList(), step, step).matters()) {
      if (to - from == 1) {
        bytes.set(from);
      } else {
        bisect(buffer, step, from, (from + to) / 2, bytes);
        bisect(buffer, step, (from + to) / 2, to, bytes);
      }
    }
  }

  private Effect damaging(int buffer, List<Long> offsets, int first, int last) {
    return replays.with(Change.of(new Damage(buffer, offsets, first, last)));
  }

  private static long lastWritten(MemorySegment image) {
    long at = image.byteSize() - 1;
    while (at >= 0 && image.get(JAVA_BYTE, at) == Payload.POISON) {
      at--;
    }
    return at;
  }
}
