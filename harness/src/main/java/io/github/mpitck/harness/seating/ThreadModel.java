package io.github.mpitck.harness.seating;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.test.NotApplicable;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Ranks are the threads of a thread communicator, held to the calls that MPICH supports there. */
final class ThreadModel implements Model {
  private static final Pattern ON_A_COMMUNICATOR =
      Pattern.compile("MPI_(Comm_(rank|size|dup|free)|Send|Recv|Isend|Irecv|Barrier)");
  private static final Pattern NOT_SUPPORTED = Pattern.compile("MPI_(Cancel|Buffer_.*)");

  private final Mpi mpi;
  private final int seats;
  private final boolean oneProcess;
  private final Comm threadcomm = new Comm();

  ThreadModel(Mpi mpi, int seats, boolean oneProcess) {
    this.mpi = mpi;
    this.seats = seats;
    this.oneProcess = oneProcess;
  }

  @Override
  public void open() {
    threadcomm.assign(mpi.threadcommInit(Comm.WORLD, seats));
  }

  @Override
  public StandIns enter(int seat) {
    mpi.threadcommStart(threadcomm);
    return new StandIns(threadcomm, Comm.NULL);
  }

  @Override
  public void leave(int seat, StandIns standIns) {
    mpi.threadcommFinish(threadcomm);
  }

  @Override
  public void close() {
    mpi.threadcommFree(threadcomm);
  }

  @Override
  public boolean supports(Procedure procedure) {
    return procedure.arguments().stream().anyMatch(argument -> argument.type() == Comm.class)
        ? ON_A_COMMUNICATOR.matcher(procedure.name()).matches()
        : !NOT_SUPPORTED.matcher(procedure.name()).matches();
  }

  @Override
  public @Nullable Object call(
      Procedure procedure, Object[] values, Supplier<@Nullable Object> real) {
    for (Argument argument : procedure.arguments()) {
      Object value = argument.javaIndex() < 0 ? null : values[argument.javaIndex()];
      if (Comm.NULL.equals(value)
          || (argument.kind() == IntKind.TAG && Integer.valueOf(Mpi.ANY_TAG).equals(value))
          || (argument.kind() == IntKind.RANK
              && !oneProcess
              && Integer.valueOf(Mpi.ANY_SOURCE).equals(value))) {
        throw new NotApplicable("a thread communicator need not support that " + argument.name());
      }
    }
    return real.get();
  }
}
