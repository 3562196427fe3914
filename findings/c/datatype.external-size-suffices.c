/* The external size of a struct of two basic types cannot be asked for. */
#include "confirm.h"

static void check(void) {
  MPI_Datatype type;
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8}, (MPI_Datatype[]){MPI_DOUBLE, MPI_CHAR}, &type);
  MPI_Type_commit(&type);
  MPI_Aint size = 0;
  MPI_Pack_external_size("external32", 3, type, &size);
  EXPECT(size >= 27, "size %ld, for 27 bytes of data", (long)size);
}
