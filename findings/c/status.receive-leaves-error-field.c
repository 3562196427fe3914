/* A probe, or a receive of a message that is waiting, overwrites MPI_ERROR. */
#include "confirm.h"

static void check(void) {
  int value = 0;
  MPI_Status status = {.MPI_ERROR = 77};
  if (rank == 1) {
    MPI_Send(&value, 1, MPI_INT, 0, 0, WORLD);
    return;
  }
  MPI_Probe(1, 0, WORLD, &status);
  EXPECT(status.MPI_ERROR == 77, "MPI_Probe wrote the field");
  MPI_Recv(&value, 1, MPI_INT, 1, 0, WORLD, &status);
  EXPECT(status.MPI_ERROR == 77, "MPI_Recv wrote the field");
}
