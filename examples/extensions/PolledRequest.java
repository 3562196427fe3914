import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestPollFunction;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;

// MPIX_Grequest_start: the wait itself advances the operation, so there is no helper thread.
Mpi mpi = new ReferenceAdapter(Personality.DEFAULT).newWorld(1, 0).getFirst();
Request request;
int blocks;

void main() {
  mpi.initThread(ThreadLevel.SINGLE);
  int success = mpi.codeOf(ErrorClass.SUCCESS);
  GrequestPollFunction poll =
      (_, _) -> {
        IO.println("poll_fn copies block " + ++blocks);
        if (blocks == 3) {
          mpi.grequestComplete(request);
        }
        return success;
      };
  request =
      mpi.grequestStart(
          /* queryFn= */ (_, status) -> {
            mpi.statusSetElements(status, Datatype.BYTE, 512 * blocks);
            mpi.statusSetCancelled(status, false);
            return success;
          },
          /* freeFn= */ _ -> success,
          /* cancelFn= */ (_, _) -> success,
          poll,
          /* waitFn= */ (_, states, _, status) -> poll.poll(states[0], status),
          MemorySegment.NULL);

  Status status = mpi.newStatus();
  IO.println("MPI_Test gives " + mpi.test(request, status));
  mpi.await(request, status);
  IO.println("MPI_Wait gives " + mpi.getCount(status, Datatype.BYTE) + " bytes");
  mpi.finalizeMpi();
}

// Prints:
// poll_fn copies block 1
// MPI_Test gives false
// poll_fn copies block 2
// poll_fn copies block 3
// MPI_Wait gives 1536 bytes
