/* MPI_Cancel refuses a persistent receive that MPI_Request_get_status has found complete. */
#include "confirm.h"

static void check(void) {
  int value = 0, complete = 0;
  MPI_Request request;
  if (rank == 1) {
    MPI_Send(&value, 1, MPI_INT, 0, 0, WORLD);
    return;
  }
  MPI_Recv_init(&value, 1, MPI_INT, 1, 0, WORLD, &request);
  MPI_Start(&request);
  while (!complete) MPI_Request_get_status(request, &complete, MPI_STATUS_IGNORE);
  EXPECT(MPI_Cancel(&request) == MPI_SUCCESS, "MPI_Cancel failed");
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Request_free(&request);
}
