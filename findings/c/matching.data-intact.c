/* A large persistent buffered send delivers wrong data when it is started a second time. */
#include "confirm.h"

static void check(void) {
  static char data[70001], space[1 << 20];
  MPI_Request request;
  MPI_Buffer_attach(space, sizeof space);
  if (rank == 1) MPI_Bsend_init(data, sizeof data, MPI_BYTE, 0, 0, WORLD, &request);
  for (int round = 1; round <= 2; round++) {
    if (rank == 1) {
      memset(data, round, sizeof data);
      MPI_Start(&request);
      MPI_Wait(&request, MPI_STATUS_IGNORE);
    } else {
      MPI_Recv(data, sizeof data, MPI_BYTE, 1, 0, WORLD, MPI_STATUS_IGNORE);
      for (size_t i = 0; i < sizeof data; i++) EXPECT(data[i] == round, "byte %zu of message %d is %d", i, round, data[i]);
    }
    MPI_Barrier(WORLD);
  }
  if (rank == 1) MPI_Request_free(&request);
}
