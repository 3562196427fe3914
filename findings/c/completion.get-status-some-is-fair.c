/* MPI_Request_get_status_some makes no progress while another request is complete. */
#include "handlers.h"

/* Older libraries lack it, and headers differ on a const, so it is declared under another name. */
int get_status_some(int, MPI_Request[], int *, int[], MPI_Status *)
    __asm__("MPI_Request_get_status_some") __attribute__((weak));

static void check(void) {
  int value = 0, count = 0, indices[2];
  MPI_Request requests[2];
  if (claimed_version() < 41) return;
  if (rank == 1) {
    MPI_Recv(NULL, 0, MPI_INT, 0, 1, WORLD, MPI_STATUS_IGNORE);
    MPI_Send(&value, 1, MPI_INT, 0, 0, WORLD);
    return;
  }
  MPI_Irecv(&value, 1, MPI_INT, 1, 0, WORLD, &requests[0]);
  MPI_Irecv(NULL, 0, MPI_INT, 0, 2, WORLD, &requests[1]);
  MPI_Send(NULL, 0, MPI_INT, 0, 2, WORLD);
  MPI_Send(NULL, 0, MPI_INT, 1, 1, WORLD);
  for (double end = MPI_Wtime() + 2; count < 2 && MPI_Wtime() < end;)
    get_status_some(2, requests, &count, indices, MPI_STATUSES_IGNORE);
  EXPECT(count == 2, "two seconds of MPI_Request_get_status_some reported only the rival");
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}
