/* MPI_Request_free invokes the free_fn of a polled request that is not complete. */
#include "grequest.h"

static int poll_fn(void *state, MPI_Status *status) { return MPI_SUCCESS; }

static int wait_fn(int count, void **states, double timeout, MPI_Status *status) { return MPI_SUCCESS; }

static void check(void) {
  MPI_Request request, copy;
  MPIX_Grequest_start(query_fn, free_fn, cancel_fn, poll_fn, wait_fn, NULL, &request);
  copy = request;
  MPI_Request_free(&request);
  EXPECT(frees == 0, "free_fn ran before the operation was complete");
  MPI_Grequest_complete(copy);
  EXPECT(frees == 1, "free_fn ran %d times", frees);
}
