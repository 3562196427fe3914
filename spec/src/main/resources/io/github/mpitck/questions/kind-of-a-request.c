/* ranks: 1
 * Prints all that a program can learn about requests of three kinds. */
#include <mpi.h>
#include <stdio.h>

enum { TAG = 7, UNWRITTEN = 999 };

static void inspect(const char *kind, MPI_Request *request) {
  MPI_Status status;
  status.MPI_SOURCE = status.MPI_TAG = UNWRITTEN;
  for (int done = 0; !done;) MPI_Request_get_status(*request, &done, &status);
  MPI_Wait(request, MPI_STATUS_IGNORE);
  printf("%s: source %d, tag %d, then a %s handle\n", kind, status.MPI_SOURCE, status.MPI_TAG,
         *request == MPI_REQUEST_NULL ? "null" : "live");
}

int main(int argc, char **argv) {
  int sent = 1, received;
  MPI_Request send, receive, barrier;
  MPI_Init(&argc, &argv);
  printf("%d means not written\n", UNWRITTEN);
  MPI_Recv_init(&received, 1, MPI_INT, 0, TAG, MPI_COMM_SELF, &receive);
  MPI_Start(&receive);
  MPI_Isend(&sent, 1, MPI_INT, 0, TAG, MPI_COMM_SELF, &send);
  MPI_Ibarrier(MPI_COMM_SELF, &barrier);
  inspect("send", &send);
  inspect("persistent receive", &receive);
  inspect("barrier", &barrier);
  MPI_Request_free(&receive);
  return MPI_Finalize();
}
