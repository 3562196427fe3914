/* MPI_Isendrecv_replace reads its packed copy as if it still had the datatype's gaps. */
#include "confirm.h"

static void check(void) {
  int values[12], sent[6];
  for (int i = 0; i < 12; i++) values[i] = i;
  if (rank == 1) {
    MPI_Recv(sent, 6, MPI_INT, 0, 7, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < 6; i++) EXPECT(sent[i] == 2 * i, "int %d of the message is %d", i, sent[i]);
    MPI_Send(values, 6, MPI_INT, 0, 7, WORLD);
    return;
  }
  MPI_Datatype type;
  MPI_Request request;
  MPI_Type_vector(6, 1, 2, MPI_INT, &type);
  MPI_Type_commit(&type);
  MPI_Isendrecv_replace(values, 1, type, 1, 7, 1, 7, WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
