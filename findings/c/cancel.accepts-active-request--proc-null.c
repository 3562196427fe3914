/* MPI_Cancel refuses a started persistent send to MPI_PROC_NULL. */
#include "confirm.h"

static void check(void) {
  int value = 0;
  MPI_Request request;
  MPI_Send_init(&value, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &request);
  MPI_Start(&request);
  EXPECT(MPI_Cancel(&request) == MPI_SUCCESS, "MPI_Cancel failed");
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Request_free(&request);
}
