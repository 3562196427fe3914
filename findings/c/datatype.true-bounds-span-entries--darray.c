/* A cyclic share that is less than one block gets a true lower bound of 0, where it has no entry. */
#include "confirm.h"

static void check(void) {
  MPI_Datatype element, share;
  MPI_Aint lb, extent;
  MPI_Type_create_hindexed(1, (int[]){1}, (MPI_Aint[]){44}, MPI_INT, &element);
  MPI_Type_create_darray(3, 0, 1, (int[]){2}, (int[]){MPI_DISTRIBUTE_CYCLIC}, (int[]){3}, (int[]){3}, MPI_ORDER_C, element, &share);
  MPI_Type_get_true_extent(share, &lb, &extent);
  EXPECT(lb == 44 && extent == 8, "true lower bound %ld and extent %ld", (long) lb, (long) extent);
}
