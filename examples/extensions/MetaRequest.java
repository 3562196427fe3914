import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.MetaTemplate;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;

// Meta requests: a template holds the callbacks, and a persistent instance counts its own rounds.
Mpi mpi = new ReferenceAdapter(Personality.DEFAULT).newWorld(1, 0).getFirst();

void main() {
  mpi.initThread(ThreadLevel.SINGLE);
  MetaTemplate template =
      mpi.metaRequestCreate(
          (state, _) -> {
            state.set(ValueLayout.JAVA_INT, 0, state.get(ValueLayout.JAVA_INT, 0) + 1);
            return say("start_fn");
          },
          (state, status) -> {
            status.setTag(state.get(ValueLayout.JAVA_INT, 0));
            return say("complete_fn");
          },
          (_, _) -> say("cancel_fn"),
          _ -> say("free_fn"));
  Request request = mpi.metaRequestInit(template, MemorySegment.ofArray(new int[1]));
  mpi.metaRequestFree(template); // The instance outlives it.
  mpi.metaRequestSetHandler(request, (_, status) -> say("the handler sees round " + status.tag()));

  for (int round = 0; round < 2; round++) {
    mpi.start(request);
    mpi.metaRequestMarkComplete(request);
    mpi.await(request, Status.IGNORE);
  }
  mpi.requestFree(request);
  mpi.finalizeMpi();
}

int say(String line) {
  IO.println(line);
  return mpi.codeOf(ErrorClass.SUCCESS);
}

// Prints:
// start_fn
// complete_fn
// the handler sees round 1
// start_fn
// complete_fn
// the handler sees round 2
// free_fn
