/* A message that ends after the value of a pair is refused. */
#include "confirm.h"

static void check(void) {
  struct { double value; int index; } pairs[2] = {{0, 1}, {0, 2}};
  double value = 2.5;
  int code = MPI_Sendrecv(&value, 1, MPI_DOUBLE, 1 - rank, 0, pairs, 2, MPI_DOUBLE_INT, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
  EXPECT(code == MPI_SUCCESS && pairs[0].value == 2.5 && pairs[0].index == 1, "error class %d, value %g", class_of(code), pairs[0].value);
}
