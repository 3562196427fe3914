/* MPI_Isendrecv_replace releases its datatype, so that the user's own MPI_Type_free aborts. */
#include "confirm.h"

static void check(void) {
  int values[6] = {0};
  MPI_Datatype type;
  MPI_Request request;
  MPI_Type_vector(6, 1, 1, MPI_INT, &type);
  MPI_Type_commit(&type);
  MPI_Isendrecv_replace(values, 1, type, 1 - rank, 7, 1 - rank, 7, WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  EXPECT(MPI_Type_free(&type) == MPI_SUCCESS, "the datatype is no longer valid");
}
