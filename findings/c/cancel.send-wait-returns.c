/* The wait on a cancelled synchronous send never returns while the peer sits in a barrier. */
#include "confirm.h"

static void check(void) {
  int value = 0;
  MPI_Request request;
  if (rank == 1) {
    MPI_Issend(&value, 1, MPI_INT, 0, 0, WORLD, &request);
    MPI_Cancel(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
  }
}
