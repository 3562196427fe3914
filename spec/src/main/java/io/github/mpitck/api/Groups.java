package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.MEMBER;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;

/** Groups of processes (§7.3). */
public interface Groups {
  /** {@code MPI_Group_size} (§7.3.1): the number of members. */
  @C(value = "MPI_Group_size", section = "7.3.1")
  default int groupSize(Group group) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Group_rank} (§7.3.1): the caller's rank in a group, if it has one. */
  @C(value = "MPI_Group_rank", section = "7.3.1")
  @As(MEMBER)
  default int groupRank(Group group) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Group_translate_ranks} (§7.3.1): the ranks that members of one group have in
   * another.
   */
  @C(value = "MPI_Group_translate_ranks", section = "7.3.1")
  default void groupTranslateRanks(
      Group group1, int n, @As(MEMBER) int[] ranks1, Group group2, @Out @As(MEMBER) int[] ranks2) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Group_compare} (§7.3.1): how alike two groups are. */
  @C(value = "MPI_Group_compare", section = "7.3.1")
  default Comparison groupCompare(Group group1, Group group2) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_group} (§7.3.2): the local group of a communicator. */
  @C(value = "MPI_Comm_group", section = "7.3.2")
  default Group commGroup(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Group_union} (§7.3.2): the members of either group. */
  @C(value = "MPI_Group_union", section = "7.3.2")
  default Group groupUnion(Group group1, Group group2) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Group_intersection} (§7.3.2): the members of both groups. */
  @C(value = "MPI_Group_intersection", section = "7.3.2")
  default Group groupIntersection(Group group1, Group group2) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Group_difference} (§7.3.2): the members of the first group only. */
  @C(value = "MPI_Group_difference", section = "7.3.2")
  default Group groupDifference(Group group1, Group group2) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Group_incl} (§7.3.2): the listed members. */
  @C(value = "MPI_Group_incl", section = "7.3.2")
  default Group groupIncl(Group group, int n, int[] ranks) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Group_excl} (§7.3.2): all but the listed members. */
  @C(value = "MPI_Group_excl", section = "7.3.2")
  default Group groupExcl(Group group, int n, int[] ranks) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Group_range_incl} (§7.3.2): the members in some triplets, which lie end to end. */
  @C(value = "MPI_Group_range_incl", section = "7.3.2")
  default Group groupRangeIncl(Group group, int n, int[] ranges) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Group_range_excl} (§7.3.2): all but the members in some triplets, which lie end to
   * end.
   */
  @C(value = "MPI_Group_range_excl", section = "7.3.2")
  default Group groupRangeExcl(Group group, int n, int[] ranges) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Group_free} (§7.3.3): frees a group. */
  @C(value = "MPI_Group_free", section = "7.3.3")
  default void groupFree(@InOut Group group) {
    throw new UnsupportedException();
  }
}
