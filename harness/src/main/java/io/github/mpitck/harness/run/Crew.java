package io.github.mpitck.harness.run;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.harness.job.Job;
import io.github.mpitck.harness.job.Job.Member;
import io.github.mpitck.harness.job.Job.Report;
import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.results.JobFailure;
import io.github.mpitck.spi.AdapterException;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A job whose ranks have all initialized MPI. */
final class Crew {
  static final long TICK_MILLIS = 20;

  /** How long a launcher gets to say its last words. Open MPI's takes a second. */
  private static final Duration LAST_WORDS = Duration.ofSeconds(3);

  final Job job;
  private final NavigableMap<Integer, Member> members = new TreeMap<>();
  private final Map<Member, Event.Ready> introductions = new HashMap<>();

  private Crew(Job job) {
    this.job = job;
  }

  /**
   * Waits until a job's ranks are ready. The caller ends the job, whatever happens.
   *
   * @throws AdapterException if they never are
   */
  static Crew assemble(Job job, int ranks, Duration limit) throws InterruptedException {
    var crew = new Crew(job);
    var stopwatch = new Stopwatch(List.of());
    while (crew.members.size() < ranks) {
      Report report = crew.next();
      if (report != null) {
        crew.admit(report, ranks);
      } else if (job.exitStatus(Duration.ZERO).isPresent() && job.reports().isEmpty()) {
        throw crew.failure(
            (job.hasLauncher() ? "the launcher" : "the adapter's JVM")
                + " ended before the ranks had started");
      } else if (stopwatch.read().compareTo(limit) > 0) {
        throw new AdapterException(
            "only %d of %d ranks had initialized MPI after %d s.%s On a slow machine, raise --timeout.%s"
                .formatted(
                    crew.members.size(),
                    ranks,
                    limit.toSeconds(),
                    crew.suspicion(),
                    crew.quoted(job.takeOutput())));
      }
    }
    return crew;
  }

  private void admit(Report report, int ranks) throws InterruptedException {
    if (report.event() instanceof Event.CannotStart(String why)) {
      throw new AdapterException(why + quoted(job.takeOutput()));
    }
    if (!(report.event() instanceof Event.Ready ready)) {
      throw failure("a rank died while it loaded the library or initialized MPI." + suspicion());
    }
    if (ready.size() != ranks) {
      throw new AdapterException(
          "the %s was asked for %d ranks, but MPI_COMM_WORLD has %d%s%s"
              .formatted(
                  starter(),
                  ranks,
                  ready.size(),
                  job.hasLauncher() ? ": the launcher and the library do not belong together" : "",
                  quoted(job.takeOutput())));
    }
    if (ready.rank() < 0
        || ready.rank() >= ranks
        || members.put(ready.rank(), report.from()) != null) {
      throw new AdapterException(
          "MPI_Comm_rank gives %d twice, or it is not below %d".formatted(ready.rank(), ranks));
    }
    introductions.put(report.from(), ready);
  }

  int size() {
    return members.size();
  }

  Member member(int rank) {
    return requireNonNull(members.get(rank));
  }

  Event.Ready introduction(Member member) {
    return requireNonNull(introductions.get(member));
  }

  Stopwatch stopwatch() {
    return new Stopwatch(
        introductions.values().stream()
            .map(Event.Ready::thread)
            .filter(t -> !t.isEmpty())
            .toList());
  }

  /** A number that grows whenever any rank gets on. */
  long progress() {
    return members.values().stream().mapToLong(member -> member.journal().progress()).sum();
  }

  void tellAll(Command command) {
    members.values().forEach(member -> member.send(command));
  }

  /** The next event, or null if there is none within a tick. */
  @Nullable Report next() throws InterruptedException {
    return job.reports().poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Asks the first rank which of some names its library does not export. */
  Event.LookedUp lookUp(List<String> names, Duration limit) throws InterruptedException {
    return ask(0, new Command.LookUp(names), Event.LookedUp.class, limit);
  }

  /** Asks a rank for a list of procedures. */
  List<String> askForProcedures(int rank, Command question, Duration limit)
      throws InterruptedException {
    return ask(rank, question, Event.Procedures.class, limit).names();
  }

  private <T extends Event> T ask(int rank, Command question, Class<T> answer, Duration limit)
      throws InterruptedException {
    member(rank).send(question);
    Report report = job.reports().poll(limit.toNanos(), TimeUnit.NANOSECONDS);
    if (report != null && answer.isInstance(report.event())) {
      return answer.cast(report.event());
    }
    throw failure("a rank was lost while it was asked what the library has");
  }

  /** Has the ranks finalize MPI, and says what went wrong, if anything did. */
  Optional<String> finish(Duration limit) throws InterruptedException {
    tellAll(new Command.Stop());
    Set<Member> finalized = new HashSet<>();
    Stopwatch stopwatch = stopwatch();
    while (finalized.size() < size()) {
      Report report = next();
      if (report == null) {
        if (stopwatch.read().compareTo(limit) > 0) {
          return Optional.of(JobFailure.HANG.describe(quoted(job.takeOutput())));
        }
      } else if (report.event() instanceof Event.Finalized(String problem)) {
        if (!problem.isEmpty()) {
          return Optional.of(JobFailure.ERROR.describe(problem + quoted(job.takeOutput())));
        }
        finalized.add(report.from());
      } else if (!finalized.contains(report.from())) {
        return Optional.of(JobFailure.CRASH.describe(quoted(lastWords())));
      }
    }
    return Optional.empty();
  }

  /** What the job printed as it died, with the launcher's exit status. */
  String lastWords() throws InterruptedException {
    OptionalInt status = job.exitStatus(LAST_WORDS);
    // The output comes through another pipe than the status.
    Thread.sleep(TICK_MILLIS);
    String exit =
        status.isPresent() ? "\n(" + starter() + " exit status " + status.getAsInt() + ")" : "";
    return (job.takeOutput() + exit).strip();
  }

  private AdapterException failure(String what) throws InterruptedException {
    return new AdapterException(what + quoted(lastWords()));
  }

  private String starter() {
    return job.hasLauncher() ? "launcher" : "adapter";
  }

  private String suspicion() {
    return job.hasLauncher() ? " Do the launcher and the library belong together?" : "";
  }

  private String quoted(String output) {
    return output.isEmpty()
        ? ""
        : "\nThe " + starter() + "'s output:\n" + output.indent(2).stripTrailing();
  }
}
