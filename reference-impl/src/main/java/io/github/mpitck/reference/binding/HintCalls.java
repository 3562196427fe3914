package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Info;
import java.util.List;

/** The hints of communicators (§7.4.4). The reference keeps the assertions, and acts on none. */
interface HintCalls extends InfoCalls {
  List<String> ASSERTIONS =
      List.of(
          "mpi_assert_no_any_tag",
          "mpi_assert_no_any_source",
          "mpi_assert_exact_length",
          "mpi_assert_allow_overtaking",
          "mpi_assert_strict_persistent_collective_ordering");

  /** Gives a new communicator its hints, unless it is null. */
  default Comm hinted(Comm comm, Info info) {
    if (!comm.isNull()) {
      update(rank().communicator(comm), info);
    }
    return comm;
  }

  default void update(Communicator comm, Info info) {
    InfoObject given = hints(info);
    ASSERTIONS.forEach(key -> given.get(key).ifPresent(value -> comm.hints.put(key, value)));
  }

  @Override
  default void commSetInfo(Comm comm, Info info) {
    rank()
        .run(
            comm,
            c -> {
              Allgather.across(rank(), c).even();
              // A library may ignore here what it would take from a constructor.
              if (!engine().personality().reorders()) {
                update(c, info);
              }
            });
  }

  @Override
  default Info commGetInfo(Comm comm) {
    return rank()
        .call(
            comm,
            c -> {
              var used = new InfoObject();
              ASSERTIONS.forEach(key -> used.set(key, c.hints.getOrDefault(key, "false")));
              return newInfo(used);
            });
  }
}
