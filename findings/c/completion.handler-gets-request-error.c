/* MPI_Waitall gives the error handler MPI_ERR_IN_STATUS, not the code of the failed request. */
#include "completion.h"

static void check(void) {
  MPI_Status status;
  MPI_Request request = overflow(WORLD, 0);
  if (rank == 1) return;
  watch(WORLD);
  MPI_Waitall(1, &request, &status);
  EXPECT(raises == 0 || class_of(raised_code) == MPI_ERR_TRUNCATE, "the handler got class %d", class_of(raised_code));
}
