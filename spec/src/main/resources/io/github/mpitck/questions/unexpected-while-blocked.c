/* ranks: 3
 * Rank 0 is blocked on rank 1, while rank 2 sends it ever longer messages. */
#include <mpi.h>
#include <stdio.h>

enum { SIZES = 15, LEAST = 64 };
static char message[LEAST << (SIZES - 1)];

int main(int argc, char **argv) {
  int rank, stall = 0;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (rank == 0) {
    MPI_Recv(NULL, 0, MPI_BYTE, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < SIZES; i++)
      MPI_Recv(message, LEAST << i, MPI_BYTE, 2, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  } else if (rank == 1) {
    MPI_Recv(NULL, 0, MPI_BYTE, 2, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Send(NULL, 0, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
  } else if (rank == 2) {
    MPI_Request requests[SIZES];
    for (int i = 0; i < SIZES; i++) {
      int done = 0;
      MPI_Isend(message, LEAST << i, MPI_BYTE, 0, 0, MPI_COMM_WORLD, &requests[i]);
      for (double end = MPI_Wtime() + 0.5; !stall && !done && MPI_Wtime() < end;)
        MPI_Test(&requests[i], &done, MPI_STATUS_IGNORE);
      if (!stall && !done) stall = LEAST << i;
    }
    if (stall) printf("stalls at %d bytes\n", stall);
    else puts("no stall");
    MPI_Send(NULL, 0, MPI_BYTE, 1, 0, MPI_COMM_WORLD);
    for (int i = 0; i < SIZES; i++) MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
  }
  return MPI_Finalize();
}
