/* Packing or unpacking a type without entries crashes. */
#include "confirm.h"

static void check(void) {
  int value = 0;
  char unit[64];
  MPI_Datatype empty;
  MPI_Type_contiguous(0, MPI_INT, &empty);
  MPI_Type_commit(&empty);
  int end = 0, position = 0;
  int code = MPI_Pack(&value, 2, empty, unit, sizeof unit, &end, WORLD);
  if (code == MPI_SUCCESS) code = MPI_Unpack(unit, sizeof unit, &position, &value, 2, empty, WORLD);
  EXPECT(code == MPI_SUCCESS, "error class %d", class_of(code));
}
