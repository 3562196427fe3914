/*
 * Shared by the programs that confirm the kit's findings in C. Each is named after the rule that it
 * checks, runs on two ranks, and exits 0 where the rule holds. A hang ends by an alarm.
 * A program that needs threads defines THREAD_LEVEL before it includes this file.
 */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
#define EXPECT(holds, ...) \
  do { \
    if (!(holds)) printf("violated: " __VA_ARGS__), puts(""), fflush(stdout), _exit(1); \
  } while (0)

static int rank;

static void check(void);

int main(void) {
  alarm(5);
#ifdef THREAD_LEVEL
  int provided;
  MPI_Init_thread(NULL, NULL, THREAD_LEVEL, &provided);
  if (provided < THREAD_LEVEL) return MPI_Finalize();
#else
  MPI_Init(NULL, NULL);
#endif
  MPI_Comm_rank(WORLD, &rank);
  MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
  MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
  check();
  MPI_Barrier(WORLD);
  MPI_Finalize();
  return 0;
}

static inline int was_cancelled(MPI_Status *status) {
  int flag;
  MPI_Test_cancelled(status, &flag);
  return flag;
}

static inline int class_of(int code) {
  int error_class;
  MPI_Error_class(code, &error_class);
  return error_class;
}
