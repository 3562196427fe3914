/* An overflow in MPI_Mrecv goes to another handler than that of the probed communicator. */
#include "confirm.h"

static int calls;

static void count_call(MPI_Comm *comm, int *code, ...) { calls++; }

static void check(void) {
  int values[2] = {0};
  MPI_Comm comm;
  MPI_Errhandler handler;
  MPI_Message message;
  MPI_Comm_dup(WORLD, &comm);
  MPI_Comm_create_errhandler(count_call, &handler);
  MPI_Comm_set_errhandler(comm, handler);
  if (rank == 1) {
    MPI_Send(values, 2, MPI_INT, 0, 0, comm);
    return;
  }
  MPI_Mprobe(1, 0, comm, &message, MPI_STATUS_IGNORE);
  int code = MPI_Mrecv(values, 1, MPI_INT, &message, MPI_STATUS_IGNORE);
  EXPECT(code == MPI_SUCCESS || calls == 1, "an error, but the communicator's handler was not called");
}
