/* External packing of a type without entries crashes. */
#include "confirm.h"

static void check(void) {
  int value = 0;
  char unit[64];
  MPI_Datatype empty;
  MPI_Type_contiguous(0, MPI_INT, &empty);
  MPI_Type_commit(&empty);
  MPI_Aint position = 0;
  int code = MPI_Pack_external("external32", &value, 2, empty, unit, sizeof unit, &position);
  EXPECT(code == MPI_SUCCESS && position == 0, "error class %d, position %ld", class_of(code), (long)position);
}
