package io.github.mpitck.harness.variant;

/** The ways to receive a message. */
public enum ReceiveCall {
  RECV,
  IRECV,
  RECV_INIT,
  /** {@code MPI_Sendrecv} with nobody to send to. */
  SENDRECV,
  /** {@code MPI_Mprobe}, then {@code MPI_Mrecv}. */
  @Since("3.0")
  MRECV,
  /** {@code MPI_Mprobe}, then {@code MPI_Imrecv}. */
  @Since("3.0")
  IMRECV;

  /** The plain receive of a form. */
  public static ReceiveCall of(Form form) {
    return switch (form) {
      case BLOCKING -> RECV;
      case NONBLOCKING -> IRECV;
      case PERSISTENT -> RECV_INIT;
    };
  }
}
