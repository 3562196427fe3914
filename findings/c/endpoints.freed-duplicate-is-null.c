/* MPI_Comm_free on a duplicate of a thread communicator sets the handle to MPI_COMM_NULL. */
#include "confirm.h"

static void check(void) {
  MPI_Comm shared, duplicate;
  MPIX_Threadcomm_init(WORLD, 1, &shared);
  MPIX_Threadcomm_start(shared);
  MPI_Comm_dup(shared, &duplicate);
  MPI_Comm_free(&duplicate);
  EXPECT(duplicate == MPI_COMM_NULL, "the handle is not null");
  MPIX_Threadcomm_finish(shared);
  MPIX_Threadcomm_free(&shared);
}
