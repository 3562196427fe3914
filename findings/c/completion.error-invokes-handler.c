/* MPI_Waitsome returns an error without invoking any error handler. */
#include "completion.h"

static void check(void) {
  int count, index;
  MPI_Status status;
  MPI_Request request = overflow(WORLD, 0);
  if (rank == 1) return;
  watch(WORLD);
  int code = MPI_Waitsome(1, &request, &count, &index, &status);
  EXPECT(code == MPI_SUCCESS || raises > 0, "an error, but no handler was called");
}
