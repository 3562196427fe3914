/* MPI_Isendrecv does not survive MPI_PROC_NULL as both peers. */
#include "confirm.h"

static void check(void) {
  int out = 0, in;
  MPI_Request request;
  MPI_Isendrecv(&out, 1, MPI_INT, MPI_PROC_NULL, 7, &in, 1, MPI_INT, MPI_PROC_NULL, 7, WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
