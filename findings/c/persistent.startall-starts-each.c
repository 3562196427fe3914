/* MPI_Startall does not start the requests that follow a buffered send. */
#include "confirm.h"

static void check(void) {
  static char space[4096];
  int out = 5, in = 0;
  MPI_Request requests[2];
  MPI_Status statuses[2];
  MPI_Buffer_attach(space, sizeof space);
  MPI_Bsend_init(&out, 1, MPI_INT, 1 - rank, 0, WORLD, &requests[0]);
  MPI_Recv_init(&in, 1, MPI_INT, 1 - rank, 0, WORLD, &requests[1]);
  MPI_Startall(2, requests);
  MPI_Waitall(2, requests, statuses);
  EXPECT(in == 5, "the receive got nothing");
  MPI_Request_free(&requests[0]);
  MPI_Request_free(&requests[1]);
}
