/* MPI_Wait drops the error code of free_fn. */
#include "grequest.h"

static void check(void) {
  MPI_Request request = declared_complete();
  free_code = MPI_ERR_DIMS;
  int found = class_of(MPI_Wait(&request, MPI_STATUS_IGNORE));
  EXPECT(found == MPI_ERR_DIMS, "it returned class %d", found);
}
