/* MPI_Waitall raises the error of a receive on another communicator than the receive's. */
#include "completion.h"

static void check(void) {
  MPI_Comm comm;
  MPI_Status status;
  MPI_Comm_dup(WORLD, &comm);
  MPI_Request request = overflow(comm, 0);
  if (rank == 1 || claimed_version() < 40) return;
  watch(comm);
  MPI_Waitall(1, &request, &status);
  EXPECT(raises == 0 || raised_on == comm, "the error was raised on another communicator");
}
