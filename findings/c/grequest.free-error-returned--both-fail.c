/* When both callbacks fail, MPI_Wait returns the code of query_fn, not that of free_fn. */
#include "grequest.h"

static void check(void) {
  MPI_Request request = declared_complete();
  query_code = MPI_ERR_TOPOLOGY, free_code = MPI_ERR_DIMS;
  int found = class_of(MPI_Wait(&request, MPI_STATUS_IGNORE));
  EXPECT(found == MPI_ERR_DIMS, "it returned class %d", found);
}
