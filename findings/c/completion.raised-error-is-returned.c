/* MPI_Wait invokes the user's error handler, and then returns MPI_SUCCESS. */
#include "completion.h"

static void check(void) {
  MPI_Request request = overflow(WORLD, 0);
  if (rank == 1) return;
  watch(WORLD);
  int code = MPI_Wait(&request, MPI_STATUS_IGNORE);
  EXPECT(raises == 0 || code != MPI_SUCCESS, "the handler was called, but the wait succeeded");
}
