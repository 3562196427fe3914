/* A generalized request whose callbacks return the codes that the program has set. */
#include "handlers.h"

static int query_code, free_code, frees;
static MPI_Status *queried_status;
static void (*in_free)(void);

static int query_fn(void *state, MPI_Status *status) {
  queried_status = status;
  MPI_Status_set_elements(status, MPI_BYTE, 0);
  MPI_Status_set_cancelled(status, 0);
  return query_code;
}

static int free_fn(void *state) {
  frees++;
  if (in_free) in_free();
  return free_code;
}

static int cancel_fn(void *state, int complete) { return MPI_SUCCESS; }

static inline MPI_Request started(void) {
  MPI_Request request;
  MPI_Grequest_start(query_fn, free_fn, cancel_fn, NULL, &request);
  return request;
}

static inline MPI_Request declared_complete(void) {
  MPI_Request request = started();
  MPI_Grequest_complete(request);
  return request;
}
