/* MPI_Status_set_elements takes its count as copies of a derived type. */
#include "confirm.h"

static void check(void) {
  int elements;
  MPI_Datatype triple;
  MPI_Status status;
  MPI_Type_contiguous(3, MPI_INT, &triple);
  MPI_Type_commit(&triple);
  MPI_Status_set_elements(&status, triple, 3);
  MPI_Get_elements(&status, triple, &elements);
  EXPECT(elements == 3, "3 elements were set, %d are read", elements);
  MPI_Type_free(&triple);
}
