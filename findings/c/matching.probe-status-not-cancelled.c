/* A probe leaves a stale cancelled flag in its status. */
#include "confirm.h"

static void check(void) {
  MPI_Status status;
  if (rank == 1) {
    MPI_Send(NULL, 0, MPI_INT, 0, 0, WORLD);
    return;
  }
  MPI_Status_set_cancelled(&status, 1);
  MPI_Probe(1, 0, WORLD, &status);
  EXPECT(!was_cancelled(&status), "the status of the probe says cancelled");
  MPI_Recv(NULL, 0, MPI_INT, 1, 0, WORLD, &status);
}
