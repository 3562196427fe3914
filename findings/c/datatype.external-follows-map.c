/* The elements of a subarray are not converted to external32. */
#include "confirm.h"

static void check(void) {
  short values[] = {1, 2, 3, 4, 5, 6};
  unsigned char packed[64] = {0}, expected[] = {0, 2, 0, 3, 0, 5, 0, 6};
  MPI_Aint position = 0;
  MPI_Datatype type;
  MPI_Type_create_subarray(2, (int[]){2, 3}, (int[]){2, 2}, (int[]){0, 1}, MPI_ORDER_C, MPI_SHORT, &type);
  MPI_Type_commit(&type);
  MPI_Pack_external("external32", values, 1, type, packed, sizeof packed, &position);
  EXPECT(position == sizeof expected, "%ld bytes", (long)position);
  for (size_t i = 0; i < sizeof expected; i++) EXPECT(packed[i] == expected[i], "byte %zu is %d, not %d", i, packed[i], expected[i]);
}
