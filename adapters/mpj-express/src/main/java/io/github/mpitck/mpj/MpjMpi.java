package io.github.mpitck.mpj;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Limit;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.api.declaration.IntKind;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;

/** One rank of MPJ Express. It overrides what MPJ has a method for, even if that is a stub. */
record MpjMpi(Mpj mpj, int rank, int size, String version)
    implements TransferCalls, RequestCalls, DatatypeCalls {
  private static final int MAX_DESCRIPTION = 256;

  @Override
  public ThreadLevel initThread(ThreadLevel required) {
    Object arguments = new String[] {Integer.toString(rank), Integer.toString(size), "smpdev"};
    mpj.call(mpj.type("MPI"), "Init", arguments);
    Object provided = mpj.ask(mpj.type("MPI"), "queryThread");
    return Arrays.stream(ThreadLevel.values())
        .filter(level -> mpj.constant("THREAD_" + level.name()).equals(provided))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void finalizeMpi() {
    mpj.call(mpj.type("MPI"), "Finalize");
  }

  /** Only names the library in the results. No test calls it. */
  @Override
  public int getLibraryVersion(MemorySegment text) {
    String description = ("MPJ Express " + version).strip();
    text.setString(0, description);
    return description.length();
  }

  @Override
  public int valueOf(Limit limit) {
    return limit == Limit.MAX_LIBRARY_VERSION_STRING
        ? MAX_DESCRIPTION
        : (int) mpj.constant(limit.name());
  }

  @Override
  public int commSize(Comm comm) {
    return (int) mpj.ask(commOf(comm), "Size");
  }

  @Override
  public int commRank(Comm comm) {
    return (int) mpj.ask(commOf(comm), "Rank");
  }

  @Override
  public Comm commDup(Comm comm) {
    return Calls.holding(new Comm(), mpj.ask(commOf(comm), "clone"));
  }

  @Override
  public Comm commSplit(Comm comm, int color, int key) {
    return Calls.holding(
        new Comm(), mpj.ask(commOf(comm), "Split", mpj.translate(IntKind.COUNT, color), key));
  }

  @Override
  public Comm intercommCreate(
      Comm localComm, int localLeader, Comm peerComm, int remoteLeader, int tag) {
    return Calls.holding(
        new Comm(),
        mpj.ask(
            commOf(peerComm),
            "Create_intercomm",
            commOf(localComm),
            localLeader,
            remoteLeader,
            tag));
  }

  @Override
  public void commFree(Comm comm) {
    mpj.call(commOf(comm), "Free");
    comm.assign(Comm.NULL);
  }

  /** MPJ cannot make keys, so the tag bound is the only one. */
  @Override
  public boolean commGetAttr(Comm comm, int keyval, PointerRef value) {
    if (keyval != TAG_UB) {
      throw new UnsupportedException("attributes of the user's");
    }
    int bound = (int) mpj.ask(commOf(comm), "Attr_get", mpj.constant("TAG_UB"));
    value.set(Arena.ofAuto().allocateFrom(ValueLayout.JAVA_INT, bound));
    return true;
  }

  @Override
  public void barrier(Comm comm) {
    mpj.call(commOf(comm), "Barrier");
  }
}
