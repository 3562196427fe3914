/* A long packing unit is refused by a receive of the struct that was packed. */
#include "confirm.h"

static void check(void) {
  enum { ITEMS = 20000 };
  static struct { char c[3]; int i; double d; } items[ITEMS];
  static char unit[ITEMS * 32];
  MPI_Datatype type;
  MPI_Type_create_struct(3, (int[]){3, 1, 1}, (MPI_Aint[]){0, 4, 8}, (MPI_Datatype[]){MPI_CHAR, MPI_INT, MPI_DOUBLE}, &type);
  MPI_Type_commit(&type);
  if (rank == 1) {
    int position = 0;
    for (int i = 0; i < ITEMS; i++) items[i].d = i;
    MPI_Pack(items, ITEMS, type, unit, sizeof unit, &position, WORLD);
    MPI_Send(unit, position, MPI_PACKED, 0, 0, WORLD);
  } else {
    int code = MPI_Recv(items, ITEMS, type, 1, 0, WORLD, MPI_STATUS_IGNORE);
    EXPECT(code == MPI_SUCCESS, "error class %d", class_of(code));
    for (int i = 0; i < ITEMS; i++) EXPECT(items[i].d == i, "item %d holds %g", i, items[i].d);
  }
}
