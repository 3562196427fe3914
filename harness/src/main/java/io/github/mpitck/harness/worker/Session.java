package io.github.mpitck.harness.worker;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Limit;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.memory.Slabs;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.harness.trace.Tracer;
import io.github.mpitck.spi.AdapterException;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A rank's initialized library, and what it keeps from one test to the next. */
final class Session {
  private static final int SEND_BUFFER_BYTES = 40 << 20;

  final Mpi library;
  final Journal journal;
  final Hosting hosting;
  final Slabs slabs = new Slabs();
  final Event.Ready ready;
  Tracer tracer;
  Mpi traced;

  /** Whether the library can make a communicator for each test. */
  final boolean duplicates;

  private final @Nullable ProgressPump pump;
  private @Nullable MemorySegment sendBuffer;

  /** Initializes the library. */
  Session(Mpi library, String name, JobShape shape, Journal journal, List<String> remarks) {
    this.library = library;
    this.journal = journal;
    List<String> missing =
        Stream.of("initThread", "commRank", "commSize").filter(method -> !has(method)).toList();
    if (!missing.isEmpty()) {
      throw new AdapterException(
          "no test can run until the adapter overrides " + String.join(", ", missing));
    }
    hosting = shape.hosting();
    ThreadLevel provided = library.initThread(shape.threads());
    if (has("commSetErrhandler")) {
      library.commSetErrhandler(Comm.WORLD, Errhandler.ERRORS_RETURN);
      library.commSetErrhandler(Comm.SELF, Errhandler.ERRORS_RETURN);
    }
    duplicates = shape.hosting() != Hosting.PRISTINE && has("commDup") && has("commFree");
    boolean canAsk = has("iprobe") || (has("irecv") && has("test") && has("await"));
    pump = duplicates && canAsk ? new ProgressPump(library, has("iprobe")) : null;
    ready =
        new Event.Ready(
            library.commRank(Comm.WORLD),
            library.commSize(Comm.WORLD),
            has("getLibraryVersion") ? describe() : name,
            has("getVersion") ? version() : MpiVersion.LATEST,
            provided,
            proposals(),
            thread(),
            remarks);
    judgeBy(ready.version());
  }

  /** Lets the tests from here on call the procedures of a version of the standard. */
  void judgeBy(MpiVersion standard) {
    tracer = new Tracer(library, standard, journal);
    traced = tracer.traced();
  }

  void makeProgress() {
    if (pump != null) {
      pump.turn();
    }
  }

  /** Room for the buffered sends of any test. */
  MemorySegment sendBuffer() {
    if (sendBuffer == null) {
      sendBuffer = Arena.ofAuto().allocate(SEND_BUFFER_BYTES, Long.BYTES);
    }
    return sendBuffer;
  }

  void finish() {
    if (pump != null) {
      pump.close();
    }
    if (has("finalizeMpi")) {
      library.finalizeMpi();
    }
  }

  /** The procedures of the standard that the library does not have. */
  List<String> lacking() {
    return Procedure.all().stream()
        .filter(procedure -> !procedure.isExtension() && !library.supports(procedure))
        .map(Procedure::name)
        .toList();
  }

  private boolean has(String methodName) {
    for (Method method : Mpi.class.getMethods()) {
      if (method.getName().equals(methodName)) {
        return library.supports(Procedure.of(method).orElseThrow());
      }
    }
    throw new IllegalArgumentException(methodName);
  }

  private String proposals() {
    return Procedure.extensions().stream()
        .filter(library::supports)
        .map(Procedure::section)
        .distinct()
        .collect(joining());
  }

  private MpiVersion version() {
    var major = new IntRef();
    var minor = new IntRef();
    library.getVersion(major, minor);
    return new MpiVersion(major.get(), minor.get());
  }

  private String describe() {

    MemorySegment text = slabs.take(library.valueOf(Limit.MAX_LIBRARY_VERSION_STRING) + 1L);
    library.getLibraryVersion(text);
    return text.getString(0);
  }

  private static String thread() {
    try {
      return Path.of("/proc/thread-self").toRealPath().toString();
    } catch (IOException _) {
      return "";
    }
  }
}
