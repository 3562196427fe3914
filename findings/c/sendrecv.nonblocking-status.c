/* Completing MPI_Isendrecv does not give the status of its receive. */
#include "confirm.h"

int MPI_Isendrecv(const void *, int, MPI_Datatype, int, int, void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);

static void check(void) {
  int out = 0, in[2], count;
  MPI_Request request;
  MPI_Status status = {.MPI_SOURCE = 77, .MPI_TAG = 77};
  MPI_Isendrecv(&out, 1, MPI_INT, 1 - rank, 7, in, 2, MPI_INT, 1 - rank, 7, WORLD, &request);
  MPI_Wait(&request, &status);
  MPI_Get_count(&status, MPI_INT, &count);
  EXPECT(status.MPI_SOURCE == 1 - rank && status.MPI_TAG == 7 && count == 1, "source %d, tag %d, count %d",
         status.MPI_SOURCE, status.MPI_TAG, count);
}
