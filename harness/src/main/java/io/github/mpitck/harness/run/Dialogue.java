package io.github.mpitck.harness.run;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.job.Job;
import io.github.mpitck.harness.job.Job.Report;
import io.github.mpitck.harness.job.Launcher;
import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.test.Conversation;
import io.github.mpitck.harness.test.NotApplicable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The runner's side of a {@link Conversation}. It keeps a job of each size that it has needed. */
public final class Dialogue implements Conversation, AutoCloseable {
  /** A test's memory and handles are given back only when it ends, so it is begun anew at times. */
  private static final int REQUESTS_PER_TEST = 100;

  private static final Duration HASTY = Duration.ofMillis(200);

  private final Launcher launcher;
  private final RunOptions options;
  private final Sweep servant;
  private final Map<Integer, Crew> crews = new HashMap<>();
  private final List<CompletableFuture<?>> endings = new ArrayList<>();

  /** The job whose ranks wait for a request. The others are between tests, where they sleep. */
  private @Nullable Crew serving;

  private int requestsLeft;
  private Duration timeout;

  /**
   * Talks to jobs of a launcher.
   *
   * @param servant a class whose one test calls {@link Conversation#serve}
   */
  public Dialogue(Launcher launcher, RunOptions options, Class<?> servant) {
    this.launcher = launcher;
    this.options = options;
    this.servant = Sweep.in(servant).getFirst();
    timeout = options.timeout();
  }

  @Override
  public List<String> ask(int ranks, String request) throws InterruptedException {
    if (serving != null && (serving.size() != ranks || requestsLeft == 0)) {
      rest();
    }
    Crew crew = serving != null ? serving : beginTest(crewOf(ranks));
    requestsLeft--;
    return turn(crew, new Command.Release(List.of(request)));
  }

  /** Lets the ranks sleep until the next request. */
  public void rest() throws InterruptedException {
    if (serving != null) {
      Crew crew = serving;
      serving = null;
      turn(crew, new Command.Release(List.of("")));
    }
  }

  @Override
  public void startAfresh() {
    List.copyOf(crews.values()).forEach(this::discard);
  }

  @Override
  public void setHasty(boolean hasty) {
    timeout = hasty ? Collections.min(List.of(HASTY, options.timeout())) : options.timeout();
    requestsLeft = 0;
  }

  private Crew crewOf(int ranks) throws InterruptedException {
    Crew crew = crews.get(ranks);
    if (crew == null) {
      Job job =
          launcher.launch(
              new JobShape(ranks, options.threadLevel(), Hosting.ORDINARY),
              options.seed() + endings.size());
      try {
        crew = Crew.assemble(job, ranks, options.launchLimit());
        crews.put(ranks, crew);
      } finally {
        if (crew == null) {
          endings.add(job.end());
        }
      }
    }
    return crew;
  }

  private Crew beginTest(Crew crew) throws InterruptedException {
    String name = servant.testClass().getName();
    turn(crew, new Command.Run(name, servant.id(), 0, options.seed(), timeout, timeout, List.of()));
    serving = crew;
    requestsLeft = REQUESTS_PER_TEST;
    return crew;
  }

  /** Tells the ranks something, and serves their syncs until they reply or leave the test. */
  private List<String> turn(Crew crew, Command command) throws InterruptedException {
    try {
      crew.tellAll(command);
      return awaitReplies(crew);
    } catch (InterruptedException | RuntimeException e) {
      discard(crew);
      throw e;
    }
  }

  private List<String> awaitReplies(Crew crew) throws InterruptedException {
    NavigableMap<Integer, String> atSync = new TreeMap<>();
    var watch = new Watch(crew, atSync.keySet());
    for (int done = 0; done < crew.size(); ) {
      Report report = crew.next();
      if (report == null) {
        watch.tick();
        continue;
      }
      int rank = crew.introduction(report.from()).rank();
      switch (report.event()) {
        case Event.Arrived arrived -> atSync.put(rank, arrived.text());
        case Event.Done ended when ended.ending() == Event.Ending.FINISHED -> done++;
        case Event.Done ended when ended.ending() == Event.Ending.ERROR ->
            // The line of the test says nothing about a request.
            throw new Breakdown(
                ended.message().replaceFirst(" at (the harness|\\w+\\.java:\\d+)$", ""));
        case Event.Done ended -> throw new NotApplicable(ended.message());
        default -> throw watch.crash(rank);
      }
      if (atSync.size() == crew.size()) {
        List<String> texts = List.copyOf(atSync.values());
        if (texts.getFirst().startsWith(REPLY)) {
          return texts.stream().map(text -> text.substring(REPLY.length())).toList();
        }
        crew.tellAll(new Command.Release(texts));
        atSync.clear();
      }
    }
    return List.of();
  }

  private void discard(Crew crew) {
    crews.remove(crew.size());
    serving = null;
    endings.add(crew.job.end());
  }

  /** Finalizes the jobs, unless the thread has been interrupted, and waits until they are gone. */
  @Override
  public void close() {
    try {
      rest();
      for (Crew crew : crews.values()) {
        crew.finish(timeout);
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    } catch (Breakdown _) {
      // Every request has had its reply, and the suite judges how a library ends.
    } finally {
      startAfresh();
      endings.forEach(CompletableFuture::join);
    }
  }

  /** Watches one turn for a hang, and words a hang or a crash. */
  private final class Watch {
    private final Crew crew;
    private final Transcript transcript = new Transcript();
    private final Postmortem postmortem;
    private @Nullable Stopwatch sinceProgress;
    private long progress;

    Watch(Crew crew, Set<Integer> atSync) {
      this.crew = crew;
      postmortem = new Postmortem(crew, transcript, atSync);
    }

    void tick() {
      if (sinceProgress == null || crew.progress() != progress) {
        progress = crew.progress();
        sinceProgress = crew.stopwatch();
      }
      if (sinceProgress.read().compareTo(timeout) > 0) {
        postmortem.hang("no call returned for %.1f s".formatted(timeout.toMillis() / 1000.0));
        throw breakdown();
      }
    }

    Breakdown crash(int rank) throws InterruptedException {
      postmortem.crash(rank, false);
      return breakdown();
    }

    private Breakdown breakdown() {
      return new Breakdown(requireNonNull(transcript.disaster).description());
    }
  }
}
