/* A packed size of four gigabytes is not reported as MPI_UNDEFINED. */
#include "confirm.h"

static void check(void) {
  int size = 0;
  MPI_Datatype type;
  MPI_Type_contiguous(1 << 30, MPI_INT, &type);
  MPI_Type_commit(&type);
  int code = MPI_Pack_size(1, type, WORLD, &size);
  EXPECT(code == MPI_SUCCESS && size == MPI_UNDEFINED, "error class %d, size %d", class_of(code), size);
}
