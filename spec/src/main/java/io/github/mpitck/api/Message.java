package io.github.mpitck.api;

/** An {@code MPI_Message} variable. */
public final class Message extends Handle {
  public static final Message NULL = new Message("MPI_MESSAGE_NULL");
  public static final Message NO_PROC = new Message("MPI_MESSAGE_NO_PROC");

  /** A variable that no call has written yet. */
  public Message() {}

  private Message(String cName) {
    super(cName);
  }

  @Override
  public Message nullHandle() {
    return NULL;
  }
}
