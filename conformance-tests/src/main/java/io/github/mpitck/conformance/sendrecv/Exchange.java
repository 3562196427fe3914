package io.github.mpitck.conformance.sendrecv;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Since;
import java.lang.foreign.MemorySegment;

/** The four send-receive calls. */
enum Exchange {
  SENDRECV,
  SENDRECV_REPLACE,
  @Since("4.0")
  ISENDRECV,
  @Since("4.0")
  ISENDRECV_REPLACE;

  boolean replaces() {
    return this == SENDRECV_REPLACE || this == ISENDRECV_REPLACE;
  }

  boolean blocks() {
    return this == SENDRECV || this == SENDRECV_REPLACE;
  }

  /**
   * Makes the call with the arguments of a send and a receive. A replacing call uses the send's
   * buffer, count and type for both.
   *
   * @return what completes it
   */
  Runnable start(Rank me, Send out, Receive in) {
    Mpi mpi = me.mpi();
    MemorySegment data = out.prepared();
    MemorySegment room = in.prepared();
    var request = new Request();
    switch (this) {
      case SENDRECV ->
          mpi.sendrecv(
              data,
              out.elements(),
              out.type(),
              out.peer(),
              out.tag(),
              room,
              in.elements(),
              in.type(),
              in.peer(),
              in.tag(),
              me.comm(),
              in.status());
      case SENDRECV_REPLACE ->
          mpi.sendrecvReplace(
              data,
              out.elements(),
              out.type(),
              out.peer(),
              out.tag(),
              in.peer(),
              in.tag(),
              me.comm(),
              in.status());
      case ISENDRECV ->
          request.assign(
              mpi.isendrecv(
                  data,
                  out.elements(),
                  out.type(),
                  out.peer(),
                  out.tag(),
                  room,
                  in.elements(),
                  in.type(),
                  in.peer(),
                  in.tag(),
                  me.comm()));
      case ISENDRECV_REPLACE ->
          request.assign(
              mpi.isendrecvReplace(
                  data,
                  out.elements(),
                  out.type(),
                  out.peer(),
                  out.tag(),
                  in.peer(),
                  in.tag(),
                  me.comm()));
    }
    return blocks() ? () -> {} : () -> mpi.await(request, in.status());
  }

  /**
   * Makes the call and completes it, and gives the transfer whose buffer has the incoming message.
   */
  Transfer<?> run(Rank me, Send out, Receive in) {
    start(me, out, in).run();
    return replaces() ? out : in;
  }
}
