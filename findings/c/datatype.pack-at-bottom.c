/* Packing refuses MPI_BOTTOM, which a send accepts. */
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
  int end = 0, position = 0;
  int code = MPI_Pack(MPI_BOTTOM, 3, source, unit, sizeof unit, &end, WORLD);
  EXPECT(code == MPI_SUCCESS, "MPI_Pack gave error class %d", class_of(code));
  code = MPI_Unpack(unit, end, &position, MPI_BOTTOM, 3, target, WORLD);
  EXPECT(code == MPI_SUCCESS && back[2] == 9, "MPI_Unpack gave error class %d and %d", class_of(code), back[2]);
}
