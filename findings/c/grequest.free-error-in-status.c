/* MPI_Waitall drops the error code of free_fn, or puts another in the status. */
#include "grequest.h"

static void check(void) {
  MPI_Status status;
  MPI_Request request = declared_complete();
  free_code = MPI_ERR_DIMS;
  int found = class_of(MPI_Waitall(1, &request, &status));
  EXPECT(found == MPI_ERR_IN_STATUS, "it returned class %d", found);
  EXPECT(class_of(status.MPI_ERROR) == MPI_ERR_DIMS, "the status has class %d", class_of(status.MPI_ERROR));
}
