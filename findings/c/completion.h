/* A receive of rank 0 that fails, because rank 1 sends two ints where one fits. */
#include "handlers.h"

static int room[2];

static inline MPI_Request overflow(MPI_Comm comm, int persistent) {
  MPI_Request request = MPI_REQUEST_NULL;
  if (rank == 0 && persistent) MPI_Recv_init(room, 1, MPI_INT, 1, 0, comm, &request), MPI_Start(&request);
  if (rank == 0 && !persistent) MPI_Irecv(room, 1, MPI_INT, 1, 0, comm, &request);
  MPI_Barrier(WORLD);
  if (rank == 1) MPI_Ssend(room, 2, MPI_INT, 0, 0, comm);
  MPI_Barrier(WORLD);
  return request;
}
