import java.util.Arrays;
import java.util.stream.IntStream;
import mpi.Datatype;
import mpi.Intracomm;
import mpi.MPI;

/** Derived datatypes put values in the wrong places. All units here are ints. */
public final class Datatypes {
  private static final int ROOM = 64;

  public static void main(String[] args) {
    MPI.Init(args);
    Datatype holed = Datatype.Vector(3, 1, 2, MPI.INT);
    // This one holds, which shows that the others could.
    Check.that(comm -> stores(comm, 3, holed, 0, 2, 4), "datatype.vector-map");
    // A struct unpacks as many copies of a member as that has extent. It fails every test that
    // receives with one.
    Check.that(
        comm ->
            stores(
                comm,
                5,
                Datatype.Struct(
                    new int[] {1, 2}, new int[] {1, 8}, new Datatype[] {holed, MPI.INT}),
                1,
                3,
                5,
                8,
                9),
        "datatype.any-receive-takes-derived",
        "datatype.any-send-takes-derived",
        "datatype.commit-again",
        "datatype.commit-keeps-map");
    Check.that(
        comm -> stores(comm, 4, Datatype.Contiguous(2, holed), 0, 2, 4, 5),
        "datatype.short-message");
    Check.that(
        comm -> stores(comm, 6, Datatype.Contiguous(2, holed), 0, 2, 4, 5, 7, 9),
        "datatype.contiguous-map",
        "datatype.constructors-nest");
    Check.that(
        comm -> {
          int[] received = new int[6];
          comm.Isend(
              IntStream.range(0, ROOM).toArray(), 0, 2, Datatype.Vector(1, 3, 0, MPI.INT), 0, 0);
          comm.Recv(received, 0, 6, MPI.INT, 0, 0);
          return Arrays.equals(received, IntStream.range(0, 6).toArray());
        },
        "datatype.single-block-ignores-stride");
    Check.that(
        comm -> comm.Pack_size(1, Datatype.Contiguous(1 << 30, MPI.INT)) == MPI.UNDEFINED,
        "datatype.pack-size-undefined");
  }

  /** Whether a message of some ints, received as one item of a type, lands at these places. */
  private static boolean stores(Intracomm comm, int ints, Datatype type, int... places) {
    int[] expected = new int[ROOM];
    IntStream.range(0, ints).forEach(i -> expected[places[i]] = i + 1);
    int[] received = new int[ROOM];
    type.Commit();
    comm.Isend(IntStream.rangeClosed(1, ints).toArray(), 0, ints, MPI.INT, 0, 0);
    comm.Recv(received, 0, 1, type, 0, 0);
    return Arrays.equals(received, expected);
  }
}
