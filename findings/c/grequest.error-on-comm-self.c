/* The error of a callback is raised on MPI_COMM_WORLD, as it was before MPI 4.0. */
#include "grequest.h"

static void check(void) {
  if (claimed_version() < 40) return;
  MPI_Request request = declared_complete();
  free_code = MPI_ERR_DIMS;
  watch(WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  EXPECT(raises == 0 || raised_on == MPI_COMM_SELF, "the error was raised on another communicator");
}
