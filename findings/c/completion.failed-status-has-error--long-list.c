/* MPI_Testall of a long list returns MPI_ERR_IN_STATUS without setting the failed error field. */
#include "completion.h"

enum { LENGTH = 140, FAILING = 67, UNWRITTEN = -12345 };

static void check(void) {
  int flag = 0, code = MPI_SUCCESS;
  MPI_Request requests[LENGTH];
  MPI_Status statuses[LENGTH];
  for (int i = 0; i < LENGTH; i++) {
    statuses[i].MPI_ERROR = UNWRITTEN;
    if (i == FAILING) continue;
    if (rank == 0) MPI_Irecv(NULL, 0, MPI_INT, 1, 1, WORLD, &requests[i]);
    else MPI_Send(NULL, 0, MPI_INT, 0, 1, WORLD);
  }
  requests[FAILING] = overflow(WORLD, 0);
  if (rank == 1) return;
  while (!flag && code == MPI_SUCCESS) code = MPI_Testall(LENGTH, requests, &flag, statuses);
  EXPECT(class_of(code) != MPI_ERR_IN_STATUS || statuses[FAILING].MPI_ERROR != UNWRITTEN, "the error field was not set");
}
