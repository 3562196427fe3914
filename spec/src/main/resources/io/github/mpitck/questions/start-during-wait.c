/* ranks: 2
 * Starts a request that is in the list of another thread's MPI_Waitall. Link with -pthread. */
#include <mpi.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>

enum { PENDING = 1, LATE, GO };
static MPI_Request requests[2];
static MPI_Status statuses[2];

static void *wait_for_both(void *unused) {
  MPI_Waitall(2, requests, statuses);
  return unused;
}

int main(int argc, char **argv) {
  int rank, provided, done = 0, data[2] = {0, 0};
  MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
  if (provided < MPI_THREAD_MULTIPLE) MPI_Abort(MPI_COMM_WORLD, 1);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (rank == 0) {
    pthread_t waiter;
    MPI_Request late;
    MPI_Status status;
    MPI_Recv_init(&data[0], 1, MPI_INT, 1, LATE, MPI_COMM_WORLD, &late);
    requests[0] = late;
    MPI_Irecv(&data[1], 1, MPI_INT, 1, PENDING, MPI_COMM_WORLD, &requests[1]);
    pthread_create(&waiter, NULL, wait_for_both, NULL);
    poll(NULL, 0, 100); /* Nothing can prove that the thread is inside its wait. */
    MPI_Start(&late);
    MPI_Send(NULL, 0, MPI_INT, 1, GO, MPI_COMM_WORLD);
    pthread_join(waiter, NULL);
    while (!done) MPI_Test(&late, &done, &status);
    printf("reported by the MPI_Waitall: %s; by a later test: %s\n",
           statuses[0].MPI_TAG == LATE ? "yes" : "no", status.MPI_TAG == LATE ? "yes" : "no");
    MPI_Request_free(&late);
  } else if (rank == 1) {
    MPI_Recv(NULL, 0, MPI_INT, 0, GO, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Send(data, 1, MPI_INT, 0, LATE, MPI_COMM_WORLD);
    MPI_Send(data, 1, MPI_INT, 0, PENDING, MPI_COMM_WORLD);
  }
  return MPI_Finalize();
}
