/* A freed persistent send that outlives its communicator's handle kills the job when it ends. */
#include "confirm.h"

static void check(void) {
  static int value;
  MPI_Comm comm;
  MPI_Request request;
  MPI_Comm_dup(WORLD, &comm);
  if (rank == 1) MPI_Irecv(&value, 1, MPI_INT, 0, 0, comm, &request);
  MPI_Barrier(WORLD);
  if (rank == 0) {
    MPI_Ssend_init(&value, 1, MPI_INT, 1, 0, comm, &request);
    MPI_Start(&request);
    MPI_Request_free(&request);
  }
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Comm_free(&comm);
  MPI_Comm_dup(WORLD, &comm);
}
