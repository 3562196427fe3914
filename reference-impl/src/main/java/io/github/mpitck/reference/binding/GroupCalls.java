package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.api.Mpi.UNDEFINED;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Comparison;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Group;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.transport.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Groups (§7.3). */
interface GroupCalls extends Calls {
  /** What an {@code MPI_Group} stands for. Two with the same members are still two objects. */
  final class Members {
    private final List<Address> addresses;

    private Members(List<Address> addresses) {
      this.addresses = addresses;
    }
  }

  default List<Address> members(Group group) {
    return group.sameAs(Group.EMPTY)
        ? List.of()
        : handles().resolve(group, Members.class, ErrorClass.ERR_GROUP).addresses;
  }

  default Group newGroup(List<Address> addresses) {
    var handle = new Group();
    handle.assign(Group.EMPTY);
    return addresses.isEmpty() ? handle : handles().create(handle, new Members(addresses));
  }

  /** The member with a rank that a user has given. */
  static Address member(List<Address> group, int rank) {
    if (rank < 0 || rank >= group.size()) {
      throw new MpiError(
          ErrorClass.ERR_RANK, "there is no rank %d among %d".formatted(rank, group.size()));
    }
    return group.get(rank);
  }

  @Override
  default int groupSize(Group group) {
    return rank().call(() -> members(group).size());
  }

  @Override
  default int groupRank(Group group) {
    return rank().call(() -> rankIn(members(group), rank().endpoint.address()));
  }

  @Override
  default void groupTranslateRanks(Group group1, int n, int[] ranks1, Group group2, int[] ranks2) {
    rank()
        .run(
            () -> {
              List<Address> from = members(group1);
              List<Address> to = members(group2);
              IntArrays.store(
                  IntArrays.first(n, ranks1).stream()
                      .map(r -> r == PROC_NULL ? PROC_NULL : rankIn(to, member(from, r)))
                      .toList(),
                  n,
                  ranks2);
            });
  }

  @Override
  default Comparison groupCompare(Group group1, Group group2) {
    return rank()
        .call(
            () -> {
              List<Address> first = members(group1);
              List<Address> second = members(group2);
              if (first.equals(second)) {
                return Comparison.IDENT;
              }
              return Set.copyOf(first).equals(Set.copyOf(second))
                  ? Comparison.SIMILAR
                  : Comparison.UNEQUAL;
            });
  }

  @Override
  default Group commGroup(Comm comm) {
    return rank().call(comm, c -> newGroup(c.members()));
  }

  @Override
  default Group groupUnion(Group group1, Group group2) {
    return make(() -> Stream.concat(members(group1).stream(), members(group2).stream()).distinct());
  }

  @Override
  default Group groupIntersection(Group group1, Group group2) {
    return make(() -> members(group1).stream().filter(members(group2)::contains));
  }

  @Override
  default Group groupDifference(Group group1, Group group2) {
    return make(() -> without(group1, members(group2)));
  }

  @Override
  default Group groupIncl(Group group, int n, int[] ranks) {
    return make(() -> chosen(group, IntArrays.first(n, ranks)).stream());
  }

  @Override
  default Group groupExcl(Group group, int n, int[] ranks) {
    return make(() -> without(group, chosen(group, IntArrays.first(n, ranks))));
  }

  @Override
  default Group groupRangeIncl(Group group, int n, int[] ranges) {
    return make(() -> chosen(group, expanded(group, n, ranges)).stream());
  }

  @Override
  default Group groupRangeExcl(Group group, int n, int[] ranges) {
    return make(() -> without(group, chosen(group, expanded(group, n, ranges))));
  }

  /**
   * A constructor may give {@code MPI_GROUP_EMPTY}, so that can be freed like its other results.
   */
  @Override
  default void groupFree(Group group) {
    rank()
        .run(
            () -> {
              if (members(group).isEmpty()) {
                group.assign(Group.NULL);
              } else {
                handles().free(group);
              }
            });
  }

  private Group make(Supplier<Stream<Address>> members) {
    return rank().call(() -> newGroup(members.get().toList()));
  }

  private Stream<Address> without(Group group, List<Address> excluded) {
    return members(group).stream().filter(member -> !excluded.contains(member));
  }

  private List<Address> chosen(Group group, List<Integer> ranks) {
    if (Set.copyOf(ranks).size() < ranks.size()) {
      throw new MpiError(ErrorClass.ERR_RANK, "the ranks " + ranks + " are not distinct");
    }
    List<Address> all = members(group);
    return ranks.stream().map(rank -> member(all, rank)).toList();
  }

  private List<Integer> expanded(Group group, int n, int[] ranges) {
    List<Integer> triplets = IntArrays.first(3 * n, ranges);
    var ranks = new ArrayList<Integer>();
    for (int i = 0; i < triplets.size(); i += 3) {
      long first = triplets.get(i);
      long stride = triplets.get(i + 2);
      long steps = stride == 0 ? -1 : Math.floorDiv(triplets.get(i + 1) - first, stride);
      if (steps < 0 || steps >= members(group).size()) {
        throw new MpiError(
            ErrorClass.ERR_ARG, triplets.subList(i, i + 3) + " is no range of the group");
      }
      LongStream.rangeClosed(0, steps).forEach(step -> ranks.add((int) (first + step * stride)));
    }
    return ranks;
  }

  private static int rankIn(List<Address> group, Address member) {
    return group.contains(member) ? group.indexOf(member) : UNDEFINED;
  }
}
