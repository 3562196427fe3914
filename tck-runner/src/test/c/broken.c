/* A profiling layer that goes wrong, as $FAULT says, on cancelling a receive from any source. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int last_source;

int MPI_Irecv(void *buf, int count, MPI_Datatype type, int source, int tag, MPI_Comm comm, MPI_Request *request) {
  last_source = source;
  return PMPI_Irecv(buf, count, type, source, tag, comm, request);
}

int MPI_Cancel(MPI_Request *request) {
  int code = PMPI_Cancel(request);
  if (last_source != MPI_ANY_SOURCE) return code;
  const char *fault = getenv("FAULT");
  fprintf(stderr, "about to %s\n", fault);
  fclose(fopen("fault-reached", "w"));
  usleep(100000); /* The launcher may drop output that it has not forwarded when a rank dies. */
  if (!strcmp(fault, "segfault")) *(volatile int *)8 = 0;
  if (!strcmp(fault, "abort")) abort();
  if (!strcmp(fault, "exit")) exit(0);
  while (!strcmp(fault, "hang")) pause();
  return MPI_ERR_INTERN;
}
