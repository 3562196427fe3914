/* ranks: 2
 * Restarts a buffered send whose last message has not been received. */
#include <mpi.h>
#include <stdio.h>

enum { BYTES = 70001, ROUNDS = 2 };
static char message[BYTES], space[4 * ROUNDS * BYTES];

int main(int argc, char **argv) {
  int rank, size, same = 1;
  void *detached;
  MPI_Request request, original;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Buffer_attach(space, sizeof space);
  if (rank == 1) {
    MPI_Bsend_init(message, BYTES, MPI_BYTE, 0, 0, MPI_COMM_WORLD, &request);
    original = request;
    for (int i = 0; i < ROUNDS; i++) {
      MPI_Start(&request);
      same &= request == original;
      MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
    puts(same ? "the same handle" : "another handle");
    MPI_Request_free(&request);
  }
  MPI_Barrier(MPI_COMM_WORLD);
  for (int i = 0; rank == 0 && i < ROUNDS; i++)
    MPI_Recv(message, BYTES, MPI_BYTE, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Buffer_detach(&detached, &size);
  return MPI_Finalize();
}
