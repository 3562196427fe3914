/* A profiling layer that gives wrong answers, each to a rule that real libraries keep. */
#include <mpi.h>

int MPI_Test_cancelled(const MPI_Status *status, int *flag) {
  int code = PMPI_Test_cancelled(status, flag);
  *flag = 0;
  return code;
}

int MPI_Type_create_subarray(int ndims, const int sizes[], const int subsizes[], const int starts[], int order,
                             MPI_Datatype oldtype, MPI_Datatype *newtype) {
  (void) order;
  return PMPI_Type_create_subarray(ndims, sizes, subsizes, starts, MPI_ORDER_C, oldtype, newtype);
}

int MPI_Grequest_start(MPI_Grequest_query_function *query_fn, MPI_Grequest_free_function *free_fn,
                       MPI_Grequest_cancel_function *cancel_fn, void *extra_state, MPI_Request *request) {
  (void) extra_state;
  return PMPI_Grequest_start(query_fn, free_fn, cancel_fn, 0, request);
}
