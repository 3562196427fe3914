/* MPI_Waitall returns MPI_ERR_IN_STATUS without setting the error field of a null request. */
#include "completion.h"

enum { UNWRITTEN = -12345 };

static void check(void) {
  MPI_Request requests[2] = {MPI_REQUEST_NULL, overflow(WORLD, 0)};
  MPI_Status statuses[2];
  if (rank == 1) return;
  statuses[0].MPI_ERROR = UNWRITTEN;
  int code = MPI_Waitall(2, requests, statuses);
  EXPECT(class_of(code) != MPI_ERR_IN_STATUS || statuses[0].MPI_ERROR != UNWRITTEN, "the error field was not set");
}
