package io.github.mpitck.harness.variant;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Message;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;

/** The four probes (§3.8.1, §3.8.2). */
public enum Probe {
  PROBE,
  IPROBE,
  @Since("3.0")
  MPROBE,
  @Since("3.0")
  IMPROBE;

  /** Whether it takes the message out of the queue. */
  public boolean matches() {
    return this == MPROBE || this == IMPROBE;
  }

  /** Calls it once, and tells whether it found a message. Only a matching probe uses the handle. */
  public boolean call(Mpi mpi, int source, int tag, Comm comm, Message message, Status status) {
    return switch (this) {
      case PROBE -> {
        mpi.probe(source, tag, comm, status);
        yield true;
      }
      case MPROBE -> {
        mpi.mprobe(source, tag, comm, message, status);
        yield true;
      }
      case IPROBE -> mpi.iprobe(source, tag, comm, status);
      case IMPROBE -> mpi.improbe(source, tag, comm, message, status);
    };
  }
}
