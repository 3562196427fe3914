/* A distributed array of two dimensions selects the wrong elements. */
#include "confirm.h"

static void check(void) {
  int all[35], got[35] = {0}, next = 0;
  MPI_Datatype type;
  for (int i = 0; i < 35; i++) all[i] = i;
  MPI_Type_create_darray(6, 0, 2, (int[]){5, 7}, (int[]){MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_CYCLIC},
                         (int[]){MPI_DISTRIBUTE_DFLT_DARG, 2}, (int[]){2, 3}, MPI_ORDER_FORTRAN, MPI_INT, &type);
  MPI_Type_commit(&type);
  MPI_Sendrecv(all, 1, type, rank, 0, got, 35, MPI_INT, rank, 0, WORLD, MPI_STATUS_IGNORE);
  for (int i = 0; i < 35; i++) {
    if (i % 5 >= 3 || i / 5 / 2 % 3 != 0) continue;
    EXPECT(got[next] == i, "value %d is element %d, not %d", next, got[next], i);
    next++;
  }
}
