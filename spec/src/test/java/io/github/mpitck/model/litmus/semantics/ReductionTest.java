package io.github.mpitck.model.litmus.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.model.litmus.program.LitmusException;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.random.RandomPrograms;
import io.github.mpitck.model.litmus.syntax.Parser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** The reduced search finds exactly what the search of every order finds. */
final class ReductionTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 300);
  private static final int LIMIT = Integer.getInteger("states", 3_000);

  @Test
  void onProgramsOfTheFuzzer() {
    compare(
        random -> RandomPrograms.draft(random, 2 + random.nextInt(2), Set.of(), Set.of()).text());
  }

  @Test
  void onStatementsInAnyOrder() {
    compare(ReductionTest::jumble);
  }

  private static void compare(Function<RandomGenerator, String> programs) {
    var random = new SplittableRandom(Long.getLong("seed", 7));
    int compared = 0;
    for (int i = 0; i < PROGRAMS; i++) {
      Program program = Parser.parse(programs.apply(random));
      try {
        var all = endings(() -> Model.checkUnreduced(program, LIMIT));
        assertThat(endings(() -> Model.check(program))).as(program.source()).isEqualTo(all);
        compared += all.isPresent() ? 1 : 0;
      } catch (TooManyStatesException _) {
        // The count below shows that enough are left.
      }
    }
    assertThat(compared).isGreaterThan(PROGRAMS / 2);
  }

  /** Empty if the program is erroneous. */
  private static Optional<Set<FinalState>> endings(Supplier<Answer> search) {
    try {
      return Optional.of(search.get().endings().keySet());
    } catch (LitmusException _) {
      return Optional.empty();
    }
  }

  /** Calls with no plan, so that most programs deadlock or leave requests and messages behind. */
  private static String jumble(RandomGenerator random) {
    int size = 2 + random.nextInt(2);
    var text = new StringBuilder();
    int serial = 0;
    for (int rank = 0; rank < size; rank++) {
      text.append("rank ").append(rank).append(":\n");
      var requests = new ArrayList<String>();
      var handles = new ArrayList<String>();
      for (int calls = random.nextInt(2, 15 / size); calls > 0; calls--) {
        int n = ++serial;
        String message =
            "%d to %d tag %d"
                .formatted(n, random.nextInt(size) * random.nextInt(2), random.nextInt(2));
        String pattern =
            "from %s tag %s"
                .formatted(
                    random.nextBoolean() ? "any" : random.nextInt(size),
                    random.nextBoolean() ? "any" : random.nextInt(2));
        String mode = List.of("", "", "s", "b").get(random.nextInt(4));
        String line;
        int kind = random.nextInt(rank == 0 ? 3 : 0, requests.isEmpty() ? 12 : 20);
        if (kind < 2) {
          line = mode + "send " + message;
        } else if (kind < 5) {
          line = "r%d = i%ssend %s".formatted(n, mode, message);
        } else if (kind < 7) {
          line = "r%d = irecv a%d %s".formatted(n, n, pattern);
        } else if (kind < 8) {
          line = random.nextInt(3) == 0 ? "barrier" : "recv a" + n + " " + pattern;
        } else if (kind < 10) {
          line = "p%d = %sprobe %s".formatted(n, random.nextInt(3) == 0 ? "" : "i", pattern);
        } else if (kind < 12 && handles.isEmpty()) {
          handles.add("m" + n);
          line = "m%d = mprobe %s".formatted(n, pattern);
        } else if (kind < 12) {
          line = "r%d = imrecv a%d from %s".formatted(n, n, handles.removeLast());
        } else {
          line = onRequests(random, requests, n);
        }
        if (line.startsWith("r" + n)) {
          requests.add("r" + n);
        }
        text.append(line).append('\n');
      }
    }
    return text.toString();
  }

  private static String onRequests(RandomGenerator random, List<String> requests, int n) {
    String one = requests.get(random.nextInt(requests.size()));
    String all = String.join(" ", requests);
    return switch (random.nextInt(10)) {
      case 0, 1, 2, 3 -> "cancel " + one;
      case 4, 5 -> "wait " + (requests.remove(one) ? one : all);
      case 6 -> "f" + n + " = test " + (random.nextBoolean() ? one : all);
      case 7 -> "i" + n + (random.nextBoolean() ? " = waitany " : " = testany ") + all;
      case 8 -> "waitall " + all;
      default -> "free " + (requests.remove(one) ? one : all);
    };
  }
}
