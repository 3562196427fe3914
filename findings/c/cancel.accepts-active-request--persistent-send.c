/* MPI_Cancel crashes on a large persistent send, once the library has used a request before. */
#include "confirm.h"

static void check(void) {
  static char data[70001];
  for (int round = 0; round < 20; round++) {
    MPI_Request request;
    MPI_Status status;
    int gone = 0;
    if (rank == 0) MPI_Irecv(data, sizeof data, MPI_BYTE, 1, 0, WORLD, &request);
    MPI_Barrier(WORLD);
    if (rank == 1) {
      MPI_Send_init(data, sizeof data, MPI_BYTE, 0, 0, WORLD, &request);
      MPI_Start(&request);
      EXPECT(MPI_Cancel(&request) == MPI_SUCCESS, "MPI_Cancel failed");
      MPI_Wait(&request, &status);
      gone = was_cancelled(&status);
      MPI_Request_free(&request);
      if (gone) MPI_Send(data, sizeof data, MPI_BYTE, 0, 0, WORLD);
    } else {
      MPI_Wait(&request, &status);
    }
  }
}
