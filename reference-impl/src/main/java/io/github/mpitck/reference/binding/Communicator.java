package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Comparison;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.collective.Channel;
import io.github.mpitck.reference.engine.Endpoint;
import io.github.mpitck.reference.engine.Engine;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.matching.Envelope;
import io.github.mpitck.reference.transport.Address;
import java.util.List;
import java.util.Set;

/** One rank's view of a communicator. */
final class Communicator {
  /** The value of the attribute {@code MPI_TAG_UB}. */
  static final int MAX_TAG = Integer.MAX_VALUE;

  static final long WORLD_CONTEXT = 0;
  static final long SELF_CONTEXT = 2;
  static final long PROCESS_CONTEXT = 4;

  private static final int COLLECTIVE_TAGS = 1 << 30;

  final Endpoint endpoint;
  final BufferSlot buffer = new BufferSlot();
  final Attributes attributes = new Attributes(this::handle);

  private final long context;
  private final List<Address> members;
  private final int rank;

  /** Whom a rank in a send or receive names: the members, or an intercommunicator's other group. */
  private final List<Address> peers;

  private ErrorHandler handler;
  private int collectives;
  private Object handleValue = this;

  /**
   * Makes an intracommunicator.
   *
   * @param endpoint the member whose view this is
   * @param context an even number; the odd one after it carries the library's own traffic
   */
  Communicator(Endpoint endpoint, long context, List<Address> members, ErrorHandler handler) {
    this(endpoint, context, members, members, handler);
  }

  private Communicator(
      Endpoint endpoint,
      long context,
      List<Address> members,
      List<Address> peers,
      ErrorHandler handler) {
    this.endpoint = endpoint;
    this.context = context;
    this.members = members;
    this.peers = peers;
    this.handler = handler;
    rank = members.indexOf(endpoint.address());
    endpoint.retain();
  }

  /** An intercommunicator from this one's group to another. */
  Communicator bridgeTo(long newContext, List<Address> otherGroup) {
    return new Communicator(endpoint, newContext, members, otherGroup, handler);
  }

  /** Deletes its attributes, and lets go of its endpoint. */
  void dispose() {
    attributes.clear();
    endpoint.release();
  }

  /** Notes that the user's handle holds something else than this object. */
  void knownAs(Object value) {
    handleValue = value;
  }

  /** A variable with the user's handle, for a callback. */
  Comm handle() {
    var variable = new Comm();
    variable.setValue(handleValue);
    return variable;
  }

  void requireIntra() {
    if (!peers.equals(members)) {
      throw new MpiError(ErrorClass.ERR_COMM, "the reference takes no intercommunicator here");
    }
  }

  Comparison compare(Communicator other) {
    if (context == other.context) {
      return Comparison.IDENT;
    }
    List<List<Address>> own = groups();
    List<List<Address>> theirs = other.groups();
    if (own.equals(theirs)) {
      return Comparison.CONGRUENT;
    }
    return own.stream().map(Set::copyOf).toList().equals(theirs.stream().map(Set::copyOf).toList())
        ? Comparison.SIMILAR
        : Comparison.UNEQUAL;
  }

  private List<List<Address>> groups() {
    return List.of(members, peers);
  }

  List<Address> members() {
    return members;
  }

  int rank() {
    return rank;
  }

  /** Its place if the ranks of its process were in reverse order. */
  int mirroredRank() {
    List<Integer> processes = members.stream().map(Address::process).toList();
    int own = endpoint.address().process();
    return processes.indexOf(own) + processes.lastIndexOf(own) - rank;
  }

  int size() {
    return members.size();
  }

  ErrorHandler handler() {
    return handler;
  }

  void setHandler(ErrorHandler handler) {
    this.handler = handler;
  }

  Address address(int peer) {
    checkRank(peer);
    return peers.get(peer);
  }

  /** The envelope of a message that this rank sends. */
  Envelope outgoing(int dest, int tag) {
    if (dest != PROC_NULL) {
      checkRank(dest);
    }
    checkTag(tag);
    return new Envelope(context, rank, tag);
  }

  /** The pattern of a receive or probe. */
  Envelope pattern(int source, int tag) {
    if (source != PROC_NULL && source != ANY_SOURCE) {
      checkRank(source);
    }
    if (tag != ANY_TAG) {
      checkTag(tag);
    }
    return new Envelope(context, source, tag);
  }

  /** The envelope of the library's own messages, which no user's receive can match. */
  Envelope internal(int source, int tag) {
    return new Envelope(context + 1, source, tag);
  }

  /** The channel of the next collective call. Its tag is negative, and so is none of a user's. */
  Channel nextChannel(Engine engine) {
    int tag = Integer.MIN_VALUE + 1 + Math.floorMod(collectives++, COLLECTIVE_TAGS);
    return new Channel(
        engine, endpoint, size(), peers, !peers.equals(members), internal(rank, tag));
  }

  private void checkRank(int member) {
    if (member < 0 || member >= peers.size()) {
      throw new MpiError(
          ErrorClass.ERR_RANK, "there is no rank %d among %d".formatted(member, peers.size()));
    }
  }

  private static void checkTag(int tag) {
    if (tag < 0) {
      throw new MpiError(ErrorClass.ERR_TAG, "the tag " + tag + " is negative");
    }
  }
}
