import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import mpi.Intracomm;
import mpi.MPI;

/**
 * What the programs here share. They use MPJ Express alone, on one rank that sends to itself. The
 * script {@code confirm} runs them.
 */
final class Check {
  private static final int PATIENCE_SECONDS = 3;

  private Check() {}

  /** Prints for each rule whether a program, on a new communicator, ends as the rule says. */
  static void that(Predicate<Intracomm> program, String... rules) {
    Intracomm comm = (Intracomm) MPI.COMM_WORLD.clone();
    var run = new FutureTask<>(() -> program.test(comm));
    var thread = new Thread(run);
    thread.setDaemon(true);
    thread.start();
    String failure;
    try {
      failure = run.get(PATIENCE_SECONDS, TimeUnit.SECONDS) ? "" : "a wrong result";
    } catch (TimeoutException | InterruptedException e) {
      failure = "it did not return";
    } catch (ExecutionException e) {
      failure = e.getCause().toString();
    }
    for (String rule : rules) {
      System.out.println(failure.isEmpty() ? "holds " + rule : "VIOLATED " + rule + " " + failure);
    }
  }
}
