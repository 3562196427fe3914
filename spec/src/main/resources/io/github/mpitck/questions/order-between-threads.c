/* ranks: 2
 * Two threads take turns to start sends, whose tags give their order. Link with -pthread. */
#include <mpi.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>

enum { MESSAGES = 32, BYTES = 70001 };
static char message[BYTES];
static MPI_Request requests[MESSAGES];
static atomic_int turn;

static void *send_every_second(void *first) {
  for (int i = *(int *) first; i < MESSAGES; i += 2) {
    while (turn != i) sched_yield();
    MPI_Isend(message, i % 2 ? 4 : BYTES, MPI_BYTE, 0, i, MPI_COMM_WORLD, &requests[i]);
    turn++;
  }
  return NULL;
}

int main(int argc, char **argv) {
  int rank, provided, even = 0, odd = 1, inversions = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
  if (provided < MPI_THREAD_MULTIPLE) MPI_Abort(MPI_COMM_WORLD, 1);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (rank == 1) {
    pthread_t other;
    pthread_create(&other, NULL, send_every_second, &odd);
    send_every_second(&even);
    pthread_join(other, NULL);
    for (int i = 0; i < MESSAGES; i++) MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
  } else if (rank == 0) {
    for (int i = 0, last = -1; i < MESSAGES; i++) {
      MPI_Status status;
      MPI_Recv(message, BYTES, MPI_BYTE, 1, MPI_ANY_TAG, MPI_COMM_WORLD, &status);
      inversions += status.MPI_TAG < last;
      last = status.MPI_TAG;
    }
    printf("%d inversions in %d messages\n", inversions, MESSAGES);
  }
  return MPI_Finalize();
}
