/* MPI_Waitsome returns the error of a callback without invoking any error handler. */
#include "grequest.h"

static void check(void) {
  int count, index;
  MPI_Status status;
  MPI_Request request = declared_complete();
  query_code = MPI_ERR_TOPOLOGY, free_code = MPI_ERR_DIMS;
  watch(WORLD);
  int code = MPI_Waitsome(1, &request, &count, &index, &status);
  EXPECT(code == MPI_SUCCESS || raises > 0, "an error, but no handler was called");
}
