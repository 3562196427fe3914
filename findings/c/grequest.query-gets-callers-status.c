/* query_fn is given a status of the library's own. */
#include "grequest.h"

static void check(void) {
  MPI_Status status;
  MPI_Request request = declared_complete();
  MPI_Wait(&request, &status);
  EXPECT(queried_status == &status, "query_fn got another status");
}
