/* A member without markers moves the upper bound past the marker of another. */
#include "confirm.h"

static void check(void) {
  MPI_Datatype marked, type;
  MPI_Type_create_resized(MPI_INT, 0, 8, &marked);
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){16, 40}, (MPI_Datatype[]){marked, MPI_INT}, &type);
  MPI_Aint lb, extent;
  MPI_Type_get_extent(type, &lb, &extent);
  EXPECT(lb == 16 && extent == 8, "lower bound %ld and extent %ld, not 16 and 8", (long)lb, (long)extent);
}
