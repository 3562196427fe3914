package io.github.mpitck.reference;

import static io.github.mpitck.api.Datatype.FLOAT;
import static io.github.mpitck.api.Datatype.INT;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.EndpointId;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.MetaTemplate;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.engine.EndpointPool;
import io.github.mpitck.reference.error.JobAborted;
import io.github.mpitck.reference.policy.Personality;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The reference reports erroneous programs, which is what proves the kit's tests correct. */
final class StrictnessTest {
  private static final Comm WORLD = Comm.WORLD;

  private final MemorySegment data = MemorySegment.ofArray(new long[4]);
  private final Mpi mpi = started(world(1).getFirst());

  private static List<Mpi> world(int ranks) {
    return new ReferenceAdapter(Personality.DEFAULT).newWorld(ranks, 1);
  }

  private static Mpi started(Mpi mpi) {
    mpi.initThread(ThreadLevel.FUNNELED);
    mpi.commSetErrhandler(WORLD, Errhandler.ERRORS_RETURN);
    mpi.commSetErrhandler(Comm.SELF, Errhandler.ERRORS_RETURN);
    return mpi;
  }

  private static void assertRaises(ErrorClass errorClass, String words, Runnable call) {
    assertThatThrownBy(call::run)
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(
            MpiException.class, e -> assertThat(e.errorClass()).isEqualTo(errorClass));
  }

  @Test
  void badArguments() {
    assertRaises(ErrorClass.ERR_RANK, "no rank 1", () -> mpi.send(data, 1, INT, 1, 0, WORLD));
    assertRaises(ErrorClass.ERR_RANK, "no rank 1", () -> mpi.irecv(data, 1, INT, 1, 0, WORLD));
    assertRaises(ErrorClass.ERR_TAG, "negative", () -> mpi.send(data, 1, INT, 0, ANY_TAG, WORLD));
    assertRaises(ErrorClass.ERR_COUNT, "negative", () -> mpi.send(data, -1, INT, 0, 0, WORLD));
    assertRaises(ErrorClass.ERR_BUFFER, "", () -> mpi.send(data, 9, INT, 0, 0, WORLD));
    assertRaises(ErrorClass.ERR_COMM, "MPI_COMM_NULL", () -> mpi.commRank(Comm.NULL));
    assertRaises(ErrorClass.ERR_BUFFER, "attached", () -> mpi.bsend(data, 1, INT, 0, 0, WORLD));
  }

  @Test
  void mismatchedTypes() {
    mpi.send(data, 1, INT, 0, 0, WORLD);
    assertRaises(
        ErrorClass.ERR_TYPE, "MPI_INT", () -> mpi.recv(data, 1, FLOAT, 0, 0, WORLD, Status.IGNORE));
  }

  @Test
  void staleHandle() {
    Request request = mpi.isend(data, 1, INT, PROC_NULL, 0, WORLD);
    var copy = new Request();
    copy.assign(request);
    mpi.await(request, Status.IGNORE);
    assertRaises(ErrorClass.ERR_REQUEST, "was freed", () -> mpi.await(copy, Status.IGNORE));
  }

  @Test
  void leaks() {
    mpi.irecv(data, 1, INT, 0, 1, WORLD);
    mpi.commDup(WORLD);
    mpi.send(data, 1, INT, 0, 2, WORLD);
    assertRaises(
        ErrorClass.ERR_OTHER,
        "1 unfreed MPI_Comm; 1 unfreed MPI_Request; 1 unreceived message(s), the first with source"
            + " 0, tag 2",
        mpi::finalizeMpi);
  }

  @Test
  void misuseOfEndpointsSaysWhatToDo() {
    EndpointId[] endpoints = {new EndpointId(), new EndpointId()};
    mpi.endpointCreate(2, endpoints);
    Comm first = mpi.commDup(Comm.SELF);
    mpi.threadDetach();
    assertRaises(ErrorClass.ERR_OTHER, "call MPIX_Thread_attach first", () -> mpi.commRank(WORLD));
    mpi.threadAttach(endpoints[1]);
    assertRaises(
        ErrorClass.ERR_COMM, "another endpoint: attach to that one", () -> mpi.commRank(first));
  }

  @Test
  void misuseOfRequestExtensionsSaysWhatToDo() {
    assertRaises(
        ErrorClass.ERR_ARG,
        "not from MPIX_Grequest_class_create",
        () -> mpi.grequestClassAllocate(0, data));
    MetaTemplate template = mpi.metaRequestCreate((_, _) -> 0, (_, _) -> 0, (_, _) -> 0, _ -> 0);
    Request request = mpi.metaRequestInit(template, data);
    assertRaises(
        ErrorClass.ERR_REQUEST, "call MPI_Start first", () -> mpi.metaRequestMarkComplete(request));
    mpi.start(request);
    assertRaises(
        ErrorClass.ERR_REQUEST,
        "needs MPIX_Meta_request_mark_complete",
        () -> mpi.grequestComplete(request));
    mpi.metaRequestMarkComplete(request);
    mpi.requestFree(request);
    assertRaises(ErrorClass.ERR_OTHER, "1 unfreed MPIX_Meta_request", mpi::finalizeMpi);
  }

  @Test
  void freedEndpointsAreUsedAgain() {
    for (int round = 0; round < 3; round++) {
      Comm[] handles = Stream.generate(Comm::new).limit(EndpointPool.LIMIT).toArray(Comm[]::new);
      mpi.commCreateEndpoints(WORLD, handles.length, Info.NULL, handles);
      assertRaises(ErrorClass.ERR_ENDPOINTS, "at a time", () -> mpi.threadcommInit(WORLD, 2));
      Arrays.stream(handles).forEach(mpi::commFree);
    }
  }

  @Test
  void callAfterFinalize() {
    mpi.finalizeMpi();
    assertRaises(ErrorClass.ERR_OTHER, "finalized", () -> mpi.commRank(WORLD));
  }

  @Test
  void errorsAreFatalByDefault() {
    Mpi fresh = world(1).getFirst();
    fresh.initThread(ThreadLevel.SINGLE);
    assertThatThrownBy(() -> fresh.send(data, 1, INT, 5, 0, WORLD))
        .isInstanceOf(JobAborted.class)
        .hasMessageContaining("MPI_ERR_RANK");
  }

  @Test
  void readySendWithNoReceive() {
    assertThatThrownBy(
            () -> {
              mpi.rsend(data, 1, INT, 0, 3, WORLD);
              mpi.iprobe(0, 3, WORLD, Status.IGNORE);
            })
        .hasMessageContaining("came before its receive");
  }

  @Test
  void deadlockNamesWhatEachRankWaitsFor() {
    List<Mpi> ranks = world(2);
    var other =
        CompletableFuture.runAsync(
            () -> started(ranks.get(1)).ssend(data, 1, INT, 0, 8, WORLD),
            task -> new Thread(task).start());
    assertThatThrownBy(() -> started(ranks.get(0)).recv(data, 1, INT, 1, 9, WORLD, Status.IGNORE))
        .hasMessageContaining("deadlock")
        .hasMessageContaining("rank 0 waits with a receive for source 1, tag 9")
        .hasMessageContaining("rank 1 waits with a send to rank 0, tag 8");
    assertThatThrownBy(other::join).hasMessageContaining("deadlock");
  }
}
