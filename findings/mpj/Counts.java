import mpi.Datatype;
import mpi.MPI;

/** What a status says of a message, and the bound on tags. */
public final class Counts {
  public static void main(String[] args) {
    MPI.Init(args);
    Check.that(
        comm -> {
          Datatype three = Datatype.Contiguous(3, MPI.INT);
          comm.Isend(new int[1], 0, 1, MPI.INT, 0, 0);
          return comm.Probe(0, 0).Get_count(three) == MPI.UNDEFINED;
        },
        "status.elements-after-probe");
    Check.that(
        comm -> {
          Datatype empty = Datatype.Contiguous(0, MPI.INT);
          comm.Isend(new int[1], 0, 0, MPI.INT, 0, 0);
          return comm.Recv(new int[1], 0, 2, empty, 0, 0).Get_count(empty) == 0;
        },
        "status.zero-size-type-counts-zero");
    Check.that(
        comm -> {
          comm.Isend(new int[1], 0, 1, MPI.INT, 0, 0);
          return comm.Probe(0, 0).Get_count(Datatype.Contiguous(0, MPI.INT)) == MPI.UNDEFINED;
        },
        "status.zero-size-type-with-data");
    Check.that(
        comm -> (Integer) MPI.COMM_WORLD.Attr_get(MPI.TAG_UB) >= 32767,
        "matching.tag-bound-at-least-32767");
  }
}
