/* Tests on a cancelled synchronous send stay false while the peer sits in a barrier. */
#include "confirm.h"

static void check(void) {
  int value = 0, complete = 0;
  MPI_Request request;
  if (rank == 1) {
    MPI_Issend(&value, 1, MPI_INT, 0, 0, WORLD, &request);
    MPI_Cancel(&request);
    for (double end = MPI_Wtime() + 3; !complete && MPI_Wtime() < end;) MPI_Test(&request, &complete, MPI_STATUS_IGNORE);
    EXPECT(complete, "still pending after 3 s");
  }
}
