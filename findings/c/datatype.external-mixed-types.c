/* A struct of several basic types is not converted to external32. */
#include "confirm.h"

static void check(void) {
  struct { char c; short s; int i; double d; } item = {1, 2, 3, 2.0};
  unsigned char packed[64], expected[15] = {1, 0, 2, 0, 0, 0, 3, 0x40};
  MPI_Aint position = 0;
  MPI_Datatype type;
  MPI_Type_create_struct(4, (int[]){1, 1, 1, 1}, (MPI_Aint[]){0, 2, 4, 8}, (MPI_Datatype[]){MPI_CHAR, MPI_SHORT, MPI_INT, MPI_DOUBLE}, &type);
  MPI_Type_commit(&type);
  MPI_Pack_external("external32", &item, 1, type, packed, sizeof packed, &position);
  EXPECT(position == 15 && !memcmp(packed, expected, 15), "wrong bytes, up to position %ld", (long)position);
}
