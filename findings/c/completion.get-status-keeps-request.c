/* MPI_Request_get_status makes a persistent request inactive, so the wait loses its status. */
#include "confirm.h"

static void check(void) {
  int value = 0, flag = 0;
  MPI_Request request;
  MPI_Status status;
  if (rank == 1) {
    MPI_Send(&value, 1, MPI_INT, 0, 7, WORLD);
    return;
  }
  MPI_Recv_init(&value, 1, MPI_INT, 1, 7, WORLD, &request);
  MPI_Start(&request);
  while (!flag) MPI_Request_get_status(request, &flag, &status);
  MPI_Wait(&request, &status);
  EXPECT(status.MPI_TAG == 7, "the wait gave tag %d", status.MPI_TAG);
  MPI_Request_free(&request);
}
