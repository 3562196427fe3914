package io.github.mpitck.harness.worker;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.JobShape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/**
 * What a worker's JVM is to load. It is a file in the job's directory, since launchers split and
 * rewrite a command line.
 *
 * @param wholeWorld whether the JVM has all the ranks, rather than one process's
 * @param adapter the adapter's class
 * @param adapterPath where that is, or empty if it is one of the kit's own
 * @param arguments for the adapter
 */
public record WorkerOrders(
    JobShape shape,
    long seed,
    boolean wholeWorld,
    String adapter,
    String adapterPath,
    List<String> arguments) {
  private static final String FILE = "orders";

  /** Leaves them in a job's directory. */
  public void write(Path directory) throws IOException {
    var fields = new Properties();
    fields.setProperty("ranks", Integer.toString(shape.ranks()));
    fields.setProperty("threads", shape.threads().name());
    fields.setProperty("hosting", shape.hosting().name());
    fields.setProperty("seed", Long.toString(seed));
    fields.setProperty("wholeWorld", Boolean.toString(wholeWorld));
    fields.setProperty("adapter", adapter);
    fields.setProperty("adapterPath", adapterPath);
    for (int i = 0; i < arguments.size(); i++) {
      fields.setProperty("argument" + i, arguments.get(i));
    }
    try (var out = Files.newBufferedWriter(directory.resolve(FILE))) {
      fields.store(out, null);
    }
  }

  static WorkerOrders read(Path directory) throws IOException {
    var fields = new Properties();
    try (var in = Files.newBufferedReader(directory.resolve(FILE))) {
      fields.load(in);
    }
    var arguments = new ArrayList<String>();
    while (fields.containsKey("argument" + arguments.size())) {
      arguments.add(fields.getProperty("argument" + arguments.size()));
    }
    return new WorkerOrders(
        new JobShape(
            Integer.parseInt(fields.getProperty("ranks")),
            ThreadLevel.valueOf(fields.getProperty("threads")),
            Hosting.valueOf(fields.getProperty("hosting"))),
        Long.parseLong(fields.getProperty("seed")),
        Boolean.parseBoolean(fields.getProperty("wholeWorld")),
        fields.getProperty("adapter"),
        fields.getProperty("adapterPath"),
        arguments);
  }

  /** How many ranks the JVM has. */
  int seats() {
    return wholeWorld ? shape.ranks() : shape.ranksPerProcess();
  }
}
