/* Under MPI_THREAD_MULTIPLE, communication in a free_fn that MPI_Waitany invokes kills the job. */
#define THREAD_LEVEL MPI_THREAD_MULTIPLE
#include "grequest.h"

static void exchange(void) {
  MPI_Request send;
  MPI_Isend(NULL, 0, MPI_INT, 1 - rank, 0, WORLD, &send);
  MPI_Recv(NULL, 0, MPI_INT, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Wait(&send, MPI_STATUS_IGNORE);
}

static void check(void) {
  int index;
  MPI_Request request = declared_complete();
  in_free = exchange;
  MPI_Waitany(1, &request, &index, MPI_STATUS_IGNORE);
}
