package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.CommErrhandlerFunction;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Limit;
import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.engine.AttachedBuffer;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.matching.Envelope;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Versions, error handlers, initialization and finalization (chapters 9 and 11). */
interface EnvironmentCalls extends Calls {
  @Override
  default int valueOf(Limit limit) {
    return switch (limit) {
      case MAX_OBJECT_NAME -> ObjectName.ROOM;
      case MAX_STRINGTAG_LEN -> SubgroupCalls.STRINGTAG_ROOM;
      case BSEND_OVERHEAD -> AttachedBuffer.OVERHEAD;
      case ANY_SOURCE -> ANY_SOURCE;
      case PROC_NULL -> PROC_NULL;
      case ERR_LASTCODE -> MpiError.LAST_CODE;
      case MAX_INFO_KEY -> InfoObject.MAX_KEY;
      case MAX_INFO_VAL -> InfoObject.MAX_VALUE;
      case MAX_ERROR_STRING, MAX_LIBRARY_VERSION_STRING, MAX_PROCESSOR_NAME, MAX_PSET_NAME_LEN ->
          256;
    };
  }

  @Override
  default int codeOf(ErrorClass errorClass) {
    return MpiError.codeOf(errorClass);
  }

  @Override
  default void getVersion(IntRef version, IntRef subversion) {
    version.set(MpiVersion.LATEST.major());
    subversion.set(MpiVersion.LATEST.minor());
  }

  @Override
  default int getLibraryVersion(MemorySegment version) {
    String release = ReferenceMpi.class.getPackage().getImplementationVersion();
    String text =
        "mpi-tck reference %s\npersonality %s; it has only the procedures that the kit tests"
            .formatted(
                Objects.requireNonNullElse(release, "0.0-unpackaged"),
                engine().personality().name());
    version.setString(0, text);
    return text.length();
  }

  @Override
  default Errhandler commCreateErrhandler(CommErrhandlerFunction function) {
    return rank().call(() -> handles().create(new Errhandler(), new ErrorHandler.User(function)));
  }

  @Override
  default void commSetErrhandler(Comm comm, Errhandler errhandler) {
    rank().run(comm, c -> c.setHandler(handler(errhandler)));
  }

  @Override
  default void errhandlerFree(Errhandler errhandler) {
    rank()
        .run(
            () -> {
              handler(errhandler);
              handles().free(errhandler);
            });
  }

  private ErrorHandler handler(Errhandler handle) {
    return handles().resolve(handle, ErrorHandler.class, ErrorClass.ERR_ARG);
  }

  @Override
  default ErrorClass errorClass(int errorCode) {
    return rank().callFromAnyThread(() -> MpiError.classOf(errorCode));
  }

  @Override
  default ThreadLevel initThread(ThreadLevel required) {
    return rank()
        .callFromAnyThread(
            () -> {
              process().initialize(required);
              return required;
            });
  }

  @Override
  default void finalizeMpi() {
    rank()
        .run(
            () -> {
              process().requireFinalizer();
              rank().self.attributes.clear();
              // Once all are here, every message has been sent; the second round lets it arrive.
              Allgather.among(rank(), process().processes);
              Allgather.among(rank(), process().processes);
              List<String> leaks = leaks();
              process().finish();
              if (!leaks.isEmpty()) {
                throw new MpiError(
                    ErrorClass.ERR_OTHER, "left at finalization: " + String.join("; ", leaks));
              }
            });
  }

  private List<String> leaks() {
    var leaks = new ArrayList<>(handles().unfreed());
    List<Envelope> unreceived = engine().endpoints().unreceived();
    if (!unreceived.isEmpty()) {
      leaks.add(
          "%d unreceived message(s), the first with %s"
              .formatted(unreceived.size(), unreceived.getFirst()));
    }
    return leaks;
  }
}
