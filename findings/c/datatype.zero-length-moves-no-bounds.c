/* The alignment of a block of length zero pads a struct. */
#include "confirm.h"

static void check(void) {
  MPI_Datatype type;
  MPI_Type_create_struct(2, (int[]){0, 5}, (MPI_Aint[]){0, 0}, (MPI_Datatype[]){MPI_DOUBLE, MPI_CHAR}, &type);
  MPI_Aint lb, extent;
  MPI_Type_get_extent(type, &lb, &extent);
  EXPECT(lb == 0 && extent == 5, "lower bound %ld and extent %ld, not 0 and 5", (long)lb, (long)extent);
}
