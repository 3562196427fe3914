/* A struct is padded beyond its upper bound marker. */
#include "confirm.h"

static void check(void) {
  MPI_Datatype first, second, type;
  MPI_Type_create_resized(MPI_DOUBLE, 0, 8, &first);
  MPI_Type_create_resized(MPI_CHAR, 0, 1, &second);
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8}, (MPI_Datatype[]){first, second}, &type);
  MPI_Aint lb, extent;
  MPI_Type_get_extent(type, &lb, &extent);
  EXPECT(lb == 0 && extent == 9, "lower bound %ld and extent %ld, not 0 and 9", (long)lb, (long)extent);
}
