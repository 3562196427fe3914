/* MPI_Request_free invokes free_fn although MPI_Grequest_complete has not been called. */
#include "grequest.h"

static void check(void) {
  MPI_Request request = started(), copy = request;
  MPI_Request_free(&request);
  EXPECT(frees == 0, "free_fn ran before the operation was complete");
  MPI_Grequest_complete(copy);
  EXPECT(frees == 1, "free_fn ran %d times", frees);
}
