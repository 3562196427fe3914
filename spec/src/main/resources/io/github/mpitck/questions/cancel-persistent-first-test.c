/* ranks: 2
 * Counts the tests that a cancelled persistent receive needs when its long message has arrived. */
#include <mpi.h>
#include <stdio.h>

enum { BYTES = 4 << 20 };
static char message[BYTES];

int main(int argc, char **argv) {
  int rank, done = 0, tests = 0, cancelled;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (rank == 0) {
    MPI_Request request;
    MPI_Status status;
    MPI_Recv_init(message, BYTES, MPI_BYTE, 1, 0, MPI_COMM_WORLD, &request);
    MPI_Probe(1, 0, MPI_COMM_WORLD, &status);
    MPI_Start(&request);
    MPI_Cancel(&request);
    for (; !done; tests++) MPI_Test(&request, &done, &status);
    MPI_Test_cancelled(&status, &cancelled);
    printf("tests: %d, cancelled: %d\n", tests, cancelled);
    if (cancelled) MPI_Recv(message, BYTES, MPI_BYTE, 1, 0, MPI_COMM_WORLD, &status);
    MPI_Request_free(&request);
  } else if (rank == 1) {
    MPI_Send(message, BYTES, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
  }
  return MPI_Finalize();
}
