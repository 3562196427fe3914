/* Copies of a resized type without entries lose its markers. */
#include "confirm.h"

static void check(void) {
  MPI_Datatype empty, spacer, type;
  MPI_Type_contiguous(0, MPI_INT, &empty);
  MPI_Type_create_resized(empty, 0, 8, &spacer);
  MPI_Type_contiguous(3, spacer, &type);
  MPI_Aint lb, extent;
  MPI_Type_get_extent(type, &lb, &extent);
  EXPECT(lb == 0 && extent == 24, "lower bound %ld and extent %ld, not 0 and 24", (long)lb, (long)extent);
}
