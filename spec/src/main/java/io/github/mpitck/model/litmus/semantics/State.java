package io.github.mpitck.model.litmus.semantics;

import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.program.Values;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Where each rank is, what each name holds and how far each operation has come. It is packed into
 * bytes, since a search keeps many.
 */
@SuppressWarnings("EnumOrdinal") // The packing never leaves this class.
final class State {
  /** How far an operation has come. */
  enum Stage {
    UNSTARTED,
    /** It can be matched. */
    PENDING,
    /** A send that a matching probe has taken, or the matched receive for one. */
    CLAIMED,
    MATCHED,
    CANCELLED
  }

  /** What else is known of an operation. */
  enum Flag {
    /** No call has completed or freed it yet. */
    ACTIVE,
    /** Its request was freed while it was active. */
    FREED,
    /** It is marked for cancellation, and will be cancelled unless it is matched first. */
    MARKED,
    /** A send that needs no receive in order to complete. */
    BUFFERED,
    /** A standard send that the library has chosen not to buffer. */
    UNBUFFERED,
    /** A send that a probe has reported. */
    SEEN
  }

  private static final Stage[] STAGES = Stage.values();
  private static final int FLAGS_OF_REQUEST = bit(Flag.ACTIVE) | bit(Flag.FREED);

  private static final byte NO_PROC = -1;

  // The bytes of an operation.
  private static final int STAGE = 0;
  private static final int FLAGS = 1;
  private static final int PEER = 2;
  private static final int PLACE = 3;
  private static final int TAG = 4;
  private static final int OPERATION_BYTES = 6;

  final Operations operations;
  private final byte[] bytes;
  private final int firstName;
  private final int firstOperation;

  /** The state in which a program starts. */
  State(Operations operations) {
    this.operations = operations;
    firstName = operations.program.size();
    firstOperation = firstName + 2 * operations.program.names().size();
    bytes = new byte[firstOperation + OPERATION_BYTES * operations.all().size()];
    operations.program.names().forEach(name -> store(name, Values.NOTHING));
  }

  private State(State other) {
    operations = other.operations;
    firstName = other.firstName;
    firstOperation = other.firstOperation;
    bytes = other.bytes.clone();
  }

  State after(Step step) {
    var next = new State(this);
    step.effect().accept(next);
    return next;
  }

  Program program() {
    return operations.program;
  }

  int byteSize() {
    return bytes.length;
  }

  // Ranks

  int position(int rank) {
    return Byte.toUnsignedInt(bytes[rank]);
  }

  /** The statement that a rank is at, or null if it has finished. */
  @Nullable Statement statement(int rank) {
    List<Statement> statements = program().ranks().get(rank);
    return position(rank) < statements.size() ? statements.get(position(rank)) : null;
  }

  void jump(int rank, int position) {
    bytes[rank] = (byte) position;
  }

  void advance(int rank) {
    bytes[rank]++;
  }

  // Names

  /** What {@link Values#of} says. */
  int value(Name name) {
    if (name.kind().isRequest()) {
      Operation latest = target(name);
      return latest != null && stage(latest) == Stage.CANCELLED ? 1 : 0;
    }
    int value = Byte.toUnsignedInt(bytes[firstName + 2 * name.index()]);
    return value + Values.FROM_NOBODY;
  }

  void store(Name name, int value) {
    bytes[firstName + 2 * name.index()] = (byte) (value - Values.FROM_NOBODY);
  }

  /** Whether a persistent request has been made, and not freed. */
  boolean isAllocated(Name request) {
    return bytes[firstName + 2 * request.index()] == 0;
  }

  void setAllocated(Name request, boolean allocated) {
    store(request, allocated ? Values.FROM_NOBODY : Values.NOTHING);
  }

  /** The latest operation of a request, or the send that a message handle stands for. */
  @Nullable Operation target(Name handle) {
    int stored = Byte.toUnsignedInt(bytes[firstName + 2 * handle.index() + 1]);
    return stored == 0 || isNoProc(handle) ? null : operations.all().get(stored - 1);
  }

  void point(Name handle, @Nullable Operation target) {
    bytes[firstName + 2 * handle.index() + 1] = (byte) (target == null ? 0 : target.index() + 1);
  }

  /** Whether a message handle is {@code MPI_MESSAGE_NO_PROC}. */
  boolean isNoProc(Name handle) {
    return bytes[firstName + 2 * handle.index() + 1] == NO_PROC;
  }

  void pointAtNoProc(Name handle) {
    bytes[firstName + 2 * handle.index() + 1] = NO_PROC;
  }

  /** The operation of a request, or null if the request is null or inactive. */
  @Nullable Operation active(Name request) {
    Operation latest = target(request);
    return latest != null && is(latest, Flag.ACTIVE) ? latest : null;
  }

  // Operations

  Stage stage(Operation operation) {
    return STAGES[bytes[at(operation, STAGE)]];
  }

  void setStage(Operation operation, Stage stage) {
    bytes[at(operation, STAGE)] = (byte) stage.ordinal();
    if (isSettled(operation)) {
      // Forgetting how it came here lets many paths meet in one state.
      bytes[at(operation, FLAGS)] = (byte) (bytes[at(operation, FLAGS)] & FLAGS_OF_REQUEST);
      address(operation, 0, 0, 0);
    }
  }

  /** Whether it has been matched or cancelled. */
  boolean isSettled(Operation operation) {
    return stage(operation) == Stage.MATCHED || stage(operation) == Stage.CANCELLED;
  }

  boolean is(Operation operation, Flag flag) {
    return (bytes[at(operation, FLAGS)] & bit(flag)) != 0;
  }

  void set(Operation operation, Flag flag, boolean on) {
    int others = bytes[at(operation, FLAGS)] & ~bit(flag);
    bytes[at(operation, FLAGS)] = (byte) (on ? others | bit(flag) : others);
  }

  /** Gives an operation its destination or source, its tag, and its place in its rank's order. */
  void address(Operation operation, int peer, int tag, int place) {
    bytes[at(operation, PEER)] = (byte) peer;
    bytes[at(operation, PLACE)] = (byte) place;
    bytes[at(operation, TAG)] = (byte) (tag >> Byte.SIZE);
    bytes[at(operation, TAG) + 1] = (byte) tag;
  }

  int peer(Operation operation) {
    return bytes[at(operation, PEER)];
  }

  int tag(Operation operation) {
    return (bytes[at(operation, TAG)] << Byte.SIZE)
        | Byte.toUnsignedInt(bytes[at(operation, TAG) + 1]);
  }

  int place(Operation operation) {
    return Byte.toUnsignedInt(bytes[at(operation, PLACE)]);
  }

  /** Ties a matched receive to its send. It is in no queue, so its place can hold that. */
  void bind(Operation receive, Operation send) {
    address(receive, 0, 0, send.index());
  }

  Operation boundTo(Operation receive) {
    return operations.all().get(place(receive));
  }

  private int at(Operation operation, int field) {
    return firstOperation + OPERATION_BYTES * operation.index() + field;
  }

  private static int bit(Flag flag) {
    return 1 << flag.ordinal();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof State state && Arrays.equals(bytes, state.bytes);
  }

  @Override
  public int hashCode() {
    var checksum = new CRC32C();
    checksum.update(bytes);
    return (int) checksum.getValue();
  }
}
