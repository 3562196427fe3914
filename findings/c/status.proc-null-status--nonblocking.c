/* MPI_Irecv from MPI_PROC_NULL completes with source 0 and tag 0. */
#include "confirm.h"

static void check(void) {
  int value;
  MPI_Request request;
  MPI_Status status;
  MPI_Irecv(&value, 1, MPI_INT, MPI_PROC_NULL, 7, WORLD, &request);
  MPI_Wait(&request, &status);
  EXPECT(status.MPI_SOURCE == MPI_PROC_NULL && status.MPI_TAG == MPI_ANY_TAG, "source %d", status.MPI_SOURCE);
}
