/* ranks: 1
 * Sends with a copy of a handle that was taken before the commit. */
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
  int sent[3] = {1, 2, 3}, received[2] = {0, 0};
  MPI_Datatype type, copy;
  MPI_Init(&argc, &argv);
  MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
  MPI_Type_vector(2, 1, 2, MPI_INT, &type);
  copy = type;
  MPI_Type_commit(&type);
  if (copy != type) {
    puts("the handle changed");
  } else {
    MPI_Sendrecv(sent, 1, copy, 0, 0, received, 2, MPI_INT, 0, 0, MPI_COMM_SELF, MPI_STATUS_IGNORE);
    printf("the copy is equal %s\n", received[0] == 1 && received[1] == 3 ? "and works" : "but fails");
  }
  MPI_Type_free(&type);
  return MPI_Finalize();
}
