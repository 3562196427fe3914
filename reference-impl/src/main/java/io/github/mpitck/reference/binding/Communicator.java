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
import io.github.mpitck.reference.topology.Topology;
import io.github.mpitck.reference.transport.Address;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One rank's view of a communicator. */
final class Communicator {
  /** The value of the attribute {@code MPI_TAG_UB}. */
  static final int MAX_TAG = Integer.MAX_VALUE;

  static final long WORLD_CONTEXT = 0;
  static final long SELF_CONTEXT = 2;
  static final long PROCESS_CONTEXT = 4;

  /** The context of a duplicate until its members have agreed on one. */
  private static final long UNSETTLED = -2;

  private static final int COLLECTIVE_TAGS = 1 << 30;

  final Endpoint endpoint;
  final Map<String, String> hints = new HashMap<>();
  final BufferSlot buffer = new BufferSlot();
  final Attributes attributes = new Attributes(this::handle);

  private final List<Address> members;
  private final int rank;

  /** Whom a rank in a send or receive names: the members, or an intercommunicator's other group. */
  private final List<Address> peers;

  private long context;
  private @Nullable Topology topology;
  private @Nullable ObjectName name;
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

  /** Makes an intercommunicator, unless the peers are the members. */
  Communicator(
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

  /**
   * One with the same groups, topology and handler, which cannot be used before {@link #settle}.
   */
  Communicator unsettledCopy() {
    var copy = new Communicator(endpoint, UNSETTLED, members, peers, handler);
    copy.topology = topology;
    return copy;
  }

  void settle(long agreedContext) {
    context = agreedContext;
  }

  /** Itself, if it can be used. */
  Communicator settled() {
    if (context == UNSETTLED) {
      throw new MpiError(ErrorClass.ERR_COMM, "the MPI_Comm_idup that makes it has not completed");
    }
    return this;
  }

  Optional<Topology> topology() {
    return Optional.ofNullable(topology);
  }

  void setTopology(Topology topology) {
    this.topology = topology;
  }

  ObjectName name() {
    if (name == null) {
      name = ObjectName.initial(handle());
    }
    return name;
  }

  boolean isInter() {
    return !peers.equals(members);
  }

  List<Address> remoteGroup() {
    if (!isInter()) {
      throw new MpiError(ErrorClass.ERR_COMM, "an intracommunicator has no remote group");
    }
    return peers;
  }

  /** The members, and then those of the remote group if there is one. */
  List<Address> everyone() {
    return isInter() ? Stream.concat(members.stream(), peers.stream()).toList() : members;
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
    if (isInter()) {
      throw new MpiError(ErrorClass.ERR_COMM, "this call takes no intercommunicator");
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
    return new Channel(engine, endpoint, size(), peers, isInter(), internal(rank, tag));
  }

  private void checkRank(int member) {
    if (member < 0 || member >= peers.size()) {
      throw new MpiError(
          ErrorClass.ERR_RANK, "there is no rank %d among %d".formatted(member, peers.size()));
    }
  }

  static void checkTag(int tag) {
    if (tag < 0) {
      throw new MpiError(ErrorClass.ERR_TAG, "the tag " + tag + " is negative");
    }
  }
}
