/* MPI_Waitsome returns MPI_ERR_IN_STATUS, but MPI_SUCCESS for the persistent receive that failed. */
#include "completion.h"

static void check(void) {
  int count, index;
  MPI_Status status = {0};
  MPI_Request request = overflow(WORLD, 1);
  if (rank == 1) return;
  int code = MPI_Waitsome(1, &request, &count, &index, &status);
  EXPECT(class_of(code) != MPI_ERR_IN_STATUS || status.MPI_ERROR != MPI_SUCCESS, "the failed request has MPI_SUCCESS");
}
