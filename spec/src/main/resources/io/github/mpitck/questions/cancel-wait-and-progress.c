/* ranks: 2
 * Times the wait on a cancelled receive whose sender stays outside MPI for a second. */
#include <mpi.h>
#include <poll.h>
#include <stdio.h>

enum { BYTES = 4 << 20 };
static char message[BYTES];

int main(int argc, char **argv) {
  int rank, cancelled;
  MPI_Request request;
  MPI_Status status;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (rank == 1) MPI_Isend(message, BYTES, MPI_BYTE, 0, 0, MPI_COMM_WORLD, &request);
  if (rank == 0) MPI_Probe(1, 0, MPI_COMM_WORLD, &status);
  MPI_Barrier(MPI_COMM_WORLD);
  if (rank == 0) {
    poll(NULL, 0, 200); /* for the sender to leave the barrier */
    double start = MPI_Wtime();
    MPI_Irecv(message, BYTES, MPI_BYTE, 1, 0, MPI_COMM_WORLD, &request);
    MPI_Cancel(&request);
    MPI_Wait(&request, &status);
    printf("the wait returned after %.1f s\n", MPI_Wtime() - start);
    MPI_Test_cancelled(&status, &cancelled);
    if (cancelled) MPI_Recv(message, BYTES, MPI_BYTE, 1, 0, MPI_COMM_WORLD, &status);
  } else if (rank == 1) {
    poll(NULL, 0, 1200);
    MPI_Wait(&request, &status);
  }
  return MPI_Finalize();
}
