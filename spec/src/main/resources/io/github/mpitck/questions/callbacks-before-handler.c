/* ranks: 1
 * Logs the callbacks of a wait, and the error handler, when query_fn or free_fn fails. */
#include <mpi.h>
#include <stdio.h>

static int query_fn(void *query_fails, MPI_Status *status) {
  printf(" query_fn");
  MPI_Status_set_elements(status, MPI_BYTE, 0);
  MPI_Status_set_cancelled(status, 0);
  return *(int *) query_fails ? MPI_ERR_OTHER : MPI_SUCCESS;
}

static int free_fn(void *query_fails) {
  printf(" free_fn");
  return *(int *) query_fails ? MPI_SUCCESS : MPI_ERR_OTHER;
}

static int cancel_fn(void *state, int complete) { return MPI_SUCCESS; }

static void log_error(MPI_Comm *comm, int *code, ...) { printf(" handler"); }

int main(int argc, char **argv) {
  MPI_Errhandler handler;
  MPI_Init(&argc, &argv);
  MPI_Comm_create_errhandler(log_error, &handler);
  MPI_Comm_set_errhandler(MPI_COMM_WORLD, handler);
  MPI_Comm_set_errhandler(MPI_COMM_SELF, handler);
  MPI_Errhandler_free(&handler);
  for (int query_fails = 0; query_fails <= 1; query_fails++) {
    MPI_Request request;
    MPI_Status status;
    printf("%s fails:", query_fails ? "query_fn" : "free_fn");
    MPI_Grequest_start(query_fn, free_fn, cancel_fn, &query_fails, &request);
    MPI_Grequest_complete(request);
    MPI_Wait(&request, &status);
    puts("");
  }
  return MPI_Finalize();
}
