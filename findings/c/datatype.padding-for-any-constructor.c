/* An hindexed type is not padded, though the struct with the same type map is. */
#include "confirm.h"

static void check(void) {
  MPI_Datatype type;
  MPI_Type_create_hindexed(2, (int[]){1, 1}, (MPI_Aint[]){0, 5}, MPI_INT, &type);
  MPI_Aint lb, extent;
  MPI_Type_get_extent(type, &lb, &extent);
  EXPECT(lb == 0 && extent == 12, "lower bound %ld and extent %ld, not 0 and 12", (long)lb, (long)extent);
}
