/* MPI_Grequest_complete drops the error code of the free_fn that it invokes. */
#include "grequest.h"

static void check(void) {
  MPI_Request request = started(), copy = request;
  MPI_Request_free(&request);
  if (frees > 0) return; /* That breaks another rule. */
  free_code = MPI_ERR_DIMS;
  int found = class_of(MPI_Grequest_complete(copy));
  EXPECT(found == MPI_ERR_DIMS, "it returned class %d", found);
}
