/* A buffer of exactly the size that the standard's model needs is too small. */
#include "confirm.h"

static void check(void) {
  static char data[131073];
  int size;
  void *space;
  if (rank == 1) {
    MPI_Pack_size(sizeof data, MPI_BYTE, WORLD, &size);
    size = 3 * (size + MPI_BSEND_OVERHEAD);
    MPI_Buffer_attach(malloc(size), size);
    for (int i = 1; i <= 3; i++)
      EXPECT(MPI_Bsend(data, sizeof data, MPI_BYTE, 0, 0, WORLD) == MPI_SUCCESS, "message %d of 3 was refused", i);
  }
  MPI_Barrier(WORLD);
  if (rank == 1) MPI_Buffer_detach(&space, &size);
  for (int i = 0; rank == 0 && i < 3; i++) MPI_Recv(data, sizeof data, MPI_BYTE, 1, 0, WORLD, MPI_STATUS_IGNORE);
}
