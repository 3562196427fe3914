/* The padding of an inner struct counts: the entries end at byte 13, which rounds up to 16. */
#include "confirm.h"

static void check(void) {
  MPI_Datatype inner, type;
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8}, (MPI_Datatype[]){MPI_DOUBLE, MPI_CHAR}, &inner);
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 4}, (MPI_Datatype[]){MPI_CHAR, inner}, &type);
  MPI_Aint lb, extent;
  MPI_Type_get_extent(type, &lb, &extent);
  EXPECT(lb == 0 && extent == 16, "lower bound %ld and extent %ld, not 0 and 16", (long)lb, (long)extent);
}
