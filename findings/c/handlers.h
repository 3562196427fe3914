/* Error handlers that note where an error was raised, and with which code. */
#include "confirm.h"

static MPI_Comm raised_on;
static int raised_code, raises;

static void note_error(MPI_Comm *comm, int *code, ...) {
  raised_on = *comm, raised_code = *code, raises++;
}

static inline void watch(MPI_Comm comm) {
  MPI_Errhandler handler;
  MPI_Comm_create_errhandler(note_error, &handler);
  MPI_Comm_set_errhandler(comm, handler);
  MPI_Comm_set_errhandler(WORLD, handler);
  MPI_Comm_set_errhandler(MPI_COMM_SELF, handler);
}

/* The version that the library claims, such as 41. */
static inline int claimed_version(void) {
  int major, minor;
  MPI_Get_version(&major, &minor);
  return 10 * major + minor;
}
