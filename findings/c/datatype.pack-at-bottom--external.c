/* External packing refuses MPI_BOTTOM. */
#include "confirm.h"

static void check(void) {
  int values[3] = {7, 8, 9}, back[3] = {0};
  char unit[64];
  MPI_Aint from, to;
  MPI_Datatype source, target;
  MPI_Get_address(values, &from);
  MPI_Get_address(back, &to);
  MPI_Type_create_hindexed(1, (int[]){1}, &from, MPI_INT, &source);
  MPI_Type_create_hindexed(1, (int[]){1}, &to, MPI_INT, &target);
  MPI_Type_commit(&source);
  MPI_Type_commit(&target);
  MPI_Aint end = 0, position = 0;
  int code = MPI_Pack_external("external32", MPI_BOTTOM, 3, source, unit, sizeof unit, &end);
  EXPECT(code == MPI_SUCCESS, "MPI_Pack_external gave error class %d", class_of(code));
  code = MPI_Unpack_external("external32", unit, end, &position, MPI_BOTTOM, 3, target);
  EXPECT(code == MPI_SUCCESS && back[2] == 9, "MPI_Unpack_external gave error class %d and %d", class_of(code), back[2]);
}
