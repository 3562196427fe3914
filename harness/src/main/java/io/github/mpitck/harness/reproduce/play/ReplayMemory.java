package io.github.mpitck.harness.reproduce.play;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Version;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Writes to a replay's buffers what the library wrote, and the damage that is being tried. */
final class ReplayMemory {
  private static final int FLIP = 0x11;

  private final Script script;
  private final Codec codec;
  private final Optional<Change.Damage> damage;
  private final Deque<Version> due;
  private boolean damaged;

  ReplayMemory(Script script, Codec codec, Optional<Change.Damage> damage) {
    this.script = script;
    this.codec = codec;
    this.damage = damage;
    due =
        script.versions().stream()
            .flatMap(List::stream)
            .filter(Version::byLibrary)
            .sorted(Comparator.comparingInt(Version::time))
            .collect(Collectors.toCollection(ArrayDeque::new));
  }

  /** Prepares for what the test does between a step of a time and the step with an index. */
  void before(int step, int time) {
    while (!due.isEmpty() && due.getFirst().time() <= time) {
      Version version = due.removeFirst();
      MemorySegment memory = codec.buffers.get(version.buffer());
      long bytes = Math.min(memory.byteSize(), version.image().byteSize());
      MemorySegment.copy(version.image(), 0, memory, 0, bytes);
    }
    boolean wanted = damage.filter(d -> d.first() <= step && step <= d.last()).isPresent();
    if (wanted || damaged) {
      write(damage.orElseThrow(), step, wanted ? FLIP : 0);
    }
    damaged = wanted;
  }

  private void write(Change.Damage where, int step, int flip) {
    if (where.buffer() < codec.buffers.size()) {
      MemorySegment memory = codec.buffers.get(where.buffer());
      script
          .contents(where.buffer(), step)
          .ifPresent(
              right ->
                  where
                      .offsets()
                      .forEach(
                          at ->
                              memory.set(JAVA_BYTE, at, (byte) (right.get(JAVA_BYTE, at) ^ flip))));
    }
  }
}
