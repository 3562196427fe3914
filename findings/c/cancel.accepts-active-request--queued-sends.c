/* MPI_Cancel crashes on sends that are still in the sender's own queue. */
#include "confirm.h"

enum { SENDS = 3000 };

static void check(void) {
  static int values[SENDS];
  static MPI_Request requests[SENDS];
  int delivered = 0;
  if (rank == 1) {
    for (int i = 0; i < SENDS; i++) MPI_Isend(&values[i], 1, MPI_INT, 0, 0, WORLD, &requests[i]);
    for (int i = 0; i < SENDS; i++) EXPECT(MPI_Cancel(&requests[i]) == MPI_SUCCESS, "MPI_Cancel failed");
    for (int i = 0; i < SENDS; i++) MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
    MPI_Send(NULL, 0, MPI_INT, 0, 0, WORLD);
    return;
  }
  usleep(100000);
  do {
    MPI_Status status;
    MPI_Recv(values, 1, MPI_INT, 1, 0, WORLD, &status);
    MPI_Get_count(&status, MPI_INT, &delivered);
  } while (delivered);
}
