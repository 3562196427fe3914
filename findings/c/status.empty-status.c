/* MPI_Testany does not write the empty status for an inactive request. */
#include "confirm.h"

static void check(void) {
  int value, index, flag;
  MPI_Request request;
  MPI_Status status = {.MPI_SOURCE = 77, .MPI_TAG = 77};
  MPI_Recv_init(&value, 1, MPI_INT, 0, 0, WORLD, &request);
  MPI_Testany(1, &request, &index, &flag, &status);
  EXPECT(status.MPI_SOURCE == MPI_ANY_SOURCE && status.MPI_TAG == MPI_ANY_TAG, "source %d", status.MPI_SOURCE);
  MPI_Request_free(&request);
}
