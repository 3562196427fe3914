/* MPI_Waitsome makes no progress while another request is complete, so a receive starves. */
#include "confirm.h"

static void check(void) {
  int value = 0, count, indices[2];
  MPI_Request requests[2] = {MPI_REQUEST_NULL, MPI_REQUEST_NULL};
  if (rank == 1) {
    MPI_Recv(NULL, 0, MPI_INT, 0, 1, WORLD, MPI_STATUS_IGNORE);
    MPI_Send(&value, 1, MPI_INT, 0, 0, WORLD);
    return;
  }
  MPI_Irecv(&value, 1, MPI_INT, 1, 0, WORLD, &requests[0]);
  MPI_Send(NULL, 0, MPI_INT, 1, 1, WORLD);
  for (double end = MPI_Wtime() + 2; requests[0] != MPI_REQUEST_NULL && MPI_Wtime() < end;) {
    if (requests[1] == MPI_REQUEST_NULL) {
      MPI_Irecv(NULL, 0, MPI_INT, 0, 2, WORLD, &requests[1]);
      MPI_Send(NULL, 0, MPI_INT, 0, 2, WORLD);
    }
    MPI_Waitsome(2, requests, &count, indices, MPI_STATUSES_IGNORE);
  }
  EXPECT(requests[0] == MPI_REQUEST_NULL, "two seconds of MPI_Waitsome reported only the rival");
  MPI_Wait(&requests[1], MPI_STATUS_IGNORE);
}
