/* MPI_Request_get_status drops the error code of query_fn. */
#include "grequest.h"

static void check(void) {
  int flag;
  MPI_Status status;
  MPI_Request request = declared_complete();
  query_code = MPI_ERR_TOPOLOGY;
  int found = class_of(MPI_Request_get_status(request, &flag, &status));
  EXPECT(found == MPI_ERR_TOPOLOGY, "it returned class %d", found);
  MPI_Request_free(&request);
}
