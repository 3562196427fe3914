/* Overlapping blocks that start one element apart are sent as one run. */
#include "confirm.h"

static void check(void) {
  short values[4] = {1, 2, 3, 4}, got[4] = {0};
  MPI_Datatype type;
  MPI_Type_create_hindexed_block(2, 2, (MPI_Aint[]){0, sizeof(short)}, MPI_SHORT, &type);
  MPI_Type_commit(&type);
  MPI_Sendrecv(values, 1, type, rank, 0, got, 4, MPI_SHORT, rank, 0, WORLD, MPI_STATUS_IGNORE);
  EXPECT(!memcmp(got, (short[]){1, 2, 2, 3}, sizeof got), "%d %d %d %d arrived", got[0], got[1], got[2], got[3]);
}
