package io.github.mpitck.reference.matching;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** The indexed queues agree with a plain list that is searched from its head. */
final class QueuesTest {
  private record Entry(int id, Envelope envelope) {}

  private final SplittableRandom random = new SplittableRandom(42);
  private final List<Entry> list = new ArrayList<>();

  @Test
  void unexpectedQueueFindsTheEarliestMatch() {
    var queue = new UnexpectedQueue<Entry>();
    for (int id = 0; id < 5000; id++) {
      if (random.nextBoolean()) {
        list.add(new Entry(id, envelope(false)));
        queue.add(list.getLast().envelope(), list.getLast());
        continue;
      }
      Envelope pattern = envelope(true);
      Entry expected = first(entry -> matches(pattern, entry.envelope()));
      assertThat(queue.first(pattern)).isEqualTo(expected);
      assertThat(queue.remove(expected)).isEqualTo(list.remove(expected));
    }
  }

  @Test
  void postedQueueGivesTheEarliestMatch() {
    var queue = new PostedQueue<Entry>();
    for (int id = 0; id < 5000; id++) {
      int step = random.nextInt(10);
      if (step < 5 || list.isEmpty()) {
        list.add(new Entry(id, envelope(true)));
        queue.add(list.getLast().envelope(), list.getLast());
      } else if (step == 5) {
        assertThat(queue.remove(list.remove(random.nextInt(list.size())))).isTrue();
      } else {
        Envelope message = envelope(false);
        Entry expected = first(entry -> matches(entry.envelope(), message));
        assertThat(queue.take(message)).isEqualTo(expected);
        list.remove(expected);
      }
    }
  }

  private Entry first(Predicate<Entry> wanted) {
    return list.stream().filter(wanted).findFirst().orElse(null);
  }

  private Envelope envelope(boolean wildcards) {
    return new Envelope(
        random.nextInt(2),
        wildcards && random.nextBoolean() ? ANY_SOURCE : random.nextInt(3),
        wildcards && random.nextBoolean() ? ANY_TAG : random.nextInt(3));
  }

  private static boolean matches(Envelope pattern, Envelope message) {
    return pattern.context() == message.context()
        && (pattern.source() == ANY_SOURCE || pattern.source() == message.source())
        && (pattern.tag() == ANY_TAG || pattern.tag() == message.tag());
  }
}
