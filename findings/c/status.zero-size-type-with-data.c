/* MPI_Get_count gives 0 for a type of size zero, although bytes were transferred. */
#include "confirm.h"

static void check(void) {
  int value = 0, count;
  MPI_Datatype empty;
  MPI_Status status;
  if (rank == 1) {
    MPI_Send(&value, 1, MPI_INT, 0, 0, WORLD);
    return;
  }
  MPI_Type_contiguous(0, MPI_INT, &empty);
  MPI_Type_commit(&empty);
  MPI_Recv(&value, 1, MPI_INT, 1, 0, WORLD, &status);
  MPI_Get_count(&status, empty, &count);
  EXPECT(count == MPI_UNDEFINED, "the count is %d", count);
  MPI_Type_free(&empty);
}
