package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Message;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.lang.foreign.MemorySegment;

/** The forms of chapter 3 whose count is an int. Each leaves the work to its large-count form. */
interface IntCountCalls extends Calls {
  @Override
  default void send(MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    sendC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default void recv(
      MemorySegment buf,
      int count,
      Datatype datatype,
      int source,
      int tag,
      Comm comm,
      Status status) {
    recvC(buf, count, datatype, source, tag, comm, status);
  }

  @Override
  default void sendrecv(
      MemorySegment sendBuf,
      int sendCount,
      Datatype sendType,
      int dest,
      int sendTag,
      MemorySegment recvBuf,
      int recvCount,
      Datatype recvType,
      int source,
      int recvTag,
      Comm comm,
      Status status) {
    sendrecvC(
        sendBuf, sendCount, sendType, dest, sendTag, recvBuf, recvCount, recvType, source, recvTag,
        comm, status);
  }

  @Override
  default void sendrecvReplace(
      MemorySegment buf,
      int count,
      Datatype datatype,
      int dest,
      int sendTag,
      int source,
      int recvTag,
      Comm comm,
      Status status) {
    sendrecvReplaceC(buf, count, datatype, dest, sendTag, source, recvTag, comm, status);
  }

  @Override
  default void bsend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    bsendC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default void ssend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    ssendC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default void rsend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    rsendC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request isend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return isendC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request ibsend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return ibsendC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request issend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return issendC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request irsend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return irsendC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request irecv(
      MemorySegment buf, int count, Datatype datatype, int source, int tag, Comm comm) {
    return irecvC(buf, count, datatype, source, tag, comm);
  }

  @Override
  default Request isendrecv(
      MemorySegment sendBuf,
      int sendCount,
      Datatype sendType,
      int dest,
      int sendTag,
      MemorySegment recvBuf,
      int recvCount,
      Datatype recvType,
      int source,
      int recvTag,
      Comm comm) {
    return isendrecvC(
        sendBuf, sendCount, sendType, dest, sendTag, recvBuf, recvCount, recvType, source, recvTag,
        comm);
  }

  @Override
  default Request isendrecvReplace(
      MemorySegment buf,
      int count,
      Datatype datatype,
      int dest,
      int sendTag,
      int source,
      int recvTag,
      Comm comm) {
    return isendrecvReplaceC(buf, count, datatype, dest, sendTag, source, recvTag, comm);
  }

  @Override
  default void mrecv(
      MemorySegment buf, int count, Datatype datatype, Message message, Status status) {
    mrecvC(buf, count, datatype, message, status);
  }

  @Override
  default Request imrecv(MemorySegment buf, int count, Datatype datatype, Message message) {
    return imrecvC(buf, count, datatype, message);
  }

  @Override
  default Request sendInit(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return sendInitC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request bsendInit(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return bsendInitC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request ssendInit(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return ssendInitC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request rsendInit(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return rsendInitC(buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request recvInit(
      MemorySegment buf, int count, Datatype datatype, int source, int tag, Comm comm) {
    return recvInitC(buf, count, datatype, source, tag, comm);
  }

  @Override
  default void bufferAttach(MemorySegment buffer, int size) {
    bufferAttachC(buffer, size);
  }

  @Override
  default int bufferDetach(PointerRef buffer) {
    return narrow(bufferDetachC(buffer));
  }

  @Override
  default void commAttachBuffer(Comm comm, MemorySegment buffer, int size) {
    commAttachBufferC(comm, buffer, size);
  }

  @Override
  default int commDetachBuffer(Comm comm, PointerRef buffer) {
    return narrow(commDetachBufferC(comm, buffer));
  }

  @Override
  default int getCount(Status status, Datatype datatype) {
    return narrow(getCountC(status, datatype));
  }

  @Override
  default int getElements(Status status, Datatype datatype) {
    return narrow(getElementsC(status, datatype));
  }

  @Override
  default void statusSetElements(Status status, Datatype datatype, int count) {
    statusSetElementsC(status, datatype, count);
  }

  private static int narrow(long count) {
    return count > Integer.MAX_VALUE ? UNDEFINED : (int) count;
  }
}
