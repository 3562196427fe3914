/* External unpacking of no items of a vector ends the job. */
#include "confirm.h"

static void check(void) {
  int values[5];
  char unit[64] = {0};
  MPI_Aint position = 0;
  MPI_Datatype type;
  MPI_Type_vector(3, 1, 2, MPI_INT, &type);
  MPI_Type_commit(&type);
  int code = MPI_Unpack_external("external32", unit, sizeof unit, &position, values, 0, type);
  EXPECT(code == MPI_SUCCESS && position == 0, "error class %d, position %ld", class_of(code), (long)position);
}
