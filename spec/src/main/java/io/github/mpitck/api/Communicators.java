package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.COUNT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;

/** Chapter 7: groups, communicators and caching. */
public interface Communicators extends Groups, Caching {
  /** {@code MPI_Comm_size} (§7.4.1): the number of ranks in a communicator. */
  @C(value = "MPI_Comm_size", section = "7.4.1")
  default int commSize(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_rank} (§7.4.1): the caller's rank in a communicator. */
  @C(value = "MPI_Comm_rank", section = "7.4.1")
  default int commRank(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_compare} (§7.4.1): how alike two communicators are. */
  @C(value = "MPI_Comm_compare", section = "7.4.1")
  default Comparison commCompare(Comm comm1, Comm comm2) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_dup} (§7.4.2): makes a communicator with the same ranks and a new context. */
  @C(value = "MPI_Comm_dup", section = "7.4.2")
  default Comm commDup(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_split} (§7.4.2): makes a communicator for each colour, ordered by key. */
  @C(value = "MPI_Comm_split", section = "7.4.2")
  default Comm commSplit(Comm comm, @As(COUNT) int color, int key) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_free} (§7.4.3): frees a communicator. */
  @C(value = "MPI_Comm_free", section = "7.4.3")
  default void commFree(@InOut Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Intercomm_create} (§7.6.2): joins two groups in an inter-communicator. */
  @C(value = "MPI_Intercomm_create", section = "7.6.2")
  default Comm intercommCreate(
      Comm localComm, int localLeader, Comm peerComm, int remoteLeader, int tag) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_dup_with_info} (§7.4.2): makes a duplicate with the given hints. */
  @C(value = "MPI_Comm_dup_with_info", section = "7.4.2", since = "3.0")
  default Comm commDupWithInfo(Comm comm, Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_idup} (§7.4.2): starts to make a duplicate. */
  @C(value = "MPI_Comm_idup", section = "7.4.2", since = "3.0")
  default Request commIdup(Comm comm, @Out Comm newComm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_idup_with_info} (§7.4.2): starts to make a duplicate with the given hints. */
  @C(value = "MPI_Comm_idup_with_info", section = "7.4.2", since = "4.0")
  default Request commIdupWithInfo(Comm comm, Info info, @Out Comm newComm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Comm_create} (§7.4.2): makes a communicator of each group, in a call of all ranks.
   */
  @C(value = "MPI_Comm_create", section = "7.4.2")
  default Comm commCreate(Comm comm, Group group) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Comm_create_group} (§7.4.2): makes a communicator of a group, in a call of its
   * members.
   */
  @C(value = "MPI_Comm_create_group", section = "7.4.2", since = "3.0")
  default Comm commCreateGroup(Comm comm, Group group, int tag) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_split_type} (§7.4.2): makes a communicator for each instance of a resource. */
  @C(value = "MPI_Comm_split_type", section = "7.4.2", since = "3.0")
  default Comm commSplitType(Comm comm, SplitType splitType, int key, Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_create_from_group} (§7.4.2): makes a communicator that has no parent. */
  @C(value = "MPI_Comm_create_from_group", section = "7.4.2", since = "4.0")
  default Comm commCreateFromGroup(
      Group group, String stringTag, Info info, Errhandler errhandler) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_set_info} (§7.4.4): updates the hints of a communicator. */
  @C(value = "MPI_Comm_set_info", section = "7.4.4", since = "3.0")
  default void commSetInfo(Comm comm, Info info) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_get_info} (§7.4.4): the hints that are in use, in a new object. */
  @C(value = "MPI_Comm_get_info", section = "7.4.4", since = "3.0")
  default Info commGetInfo(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_test_inter} (§7.6.1): whether it is an inter-communicator. */
  @C(value = "MPI_Comm_test_inter", section = "7.6.1")
  default boolean commTestInter(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_remote_size} (§7.6.1): the number of ranks in the remote group. */
  @C(value = "MPI_Comm_remote_size", section = "7.6.1")
  default int commRemoteSize(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_remote_group} (§7.6.1): the remote group. */
  @C(value = "MPI_Comm_remote_group", section = "7.6.1")
  default Group commRemoteGroup(Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Intercomm_create_from_groups} (§7.6.2): makes an inter-communicator that has no
   * parent.
   */
  @C(value = "MPI_Intercomm_create_from_groups", section = "7.6.2", since = "4.0")
  default Comm intercommCreateFromGroups(
      Group localGroup,
      int localLeader,
      Group remoteGroup,
      int remoteLeader,
      String stringTag,
      Info info,
      Errhandler errhandler) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Intercomm_merge} (§7.6.2): makes an intra-communicator of both groups. */
  @C(value = "MPI_Intercomm_merge", section = "7.6.2")
  default Comm intercommMerge(Comm comm, boolean high) {
    throw new UnsupportedException();
  }
}
