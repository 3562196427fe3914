/* Messages between two threads of a thread communicator do not overtake each other. */
#include <pthread.h>

#include "confirm.h"

enum { MESSAGES = 5000 };

static MPI_Comm shared;

static void *region(void *unused) {
  static MPI_Request requests[2][MESSAGES];
  static int values[2][MESSAGES];
  int me;
  MPIX_Threadcomm_start(shared);
  MPI_Comm_rank(shared, &me);
  for (int i = 0; me == 0 && i < MESSAGES; i++) MPI_Irecv(&values[0][i], 1, MPI_INT, 1, 0, shared, &requests[0][i]);
  MPI_Barrier(shared);
  /* The sender first runs out of room, and then finds some again. */
  if (me == 0) usleep(100000);
  for (int i = 0; me == 1 && i < MESSAGES; i++) {
    if (i == MESSAGES / 2) usleep(300000);
    values[1][i] = i;
    MPI_Isend(&values[1][i], 1, MPI_INT, 0, 0, shared, &requests[1][i]);
  }
  for (int i = 0; i < MESSAGES; i++) {
    MPI_Wait(&requests[me][i], MPI_STATUS_IGNORE);
    EXPECT(values[me][i] == i, "receive %d got message %d", i, values[me][i]);
  }
  MPIX_Threadcomm_finish(shared);
  return NULL;
}

static void check(void) {
  pthread_t other;
  if (rank != 0) return;
  MPIX_Threadcomm_init(MPI_COMM_SELF, 2, &shared);
  pthread_create(&other, NULL, region, NULL);
  region(NULL);
  pthread_join(other, NULL);
  MPIX_Threadcomm_free(&shared);
}
