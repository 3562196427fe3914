/* A member without entries stretches a struct. */
#include "confirm.h"

static void check(void) {
  MPI_Datatype empty, type;
  MPI_Type_contiguous(0, MPI_INT, &empty);
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 100}, (MPI_Datatype[]){MPI_INT, empty}, &type);
  MPI_Aint lb, extent;
  MPI_Type_get_extent(type, &lb, &extent);
  EXPECT(lb == 0 && extent == 4, "lower bound %ld and extent %ld, not 0 and 4", (long)lb, (long)extent);
}
