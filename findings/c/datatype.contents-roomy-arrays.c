/* Decoding reads the unused entries of an array of datatypes that is longer than needed. */
#include "confirm.h"

static void check(void) {
  int integers[4];
  MPI_Aint addresses[4];
  MPI_Datatype type, parts[4];
  memset(parts, 0x5A, sizeof parts);
  MPI_Type_contiguous(3, MPI_INT, &type);
  int code = MPI_Type_get_contents(type, 4, 4, 4, integers, addresses, parts);
  EXPECT(code == MPI_SUCCESS && integers[0] == 3 && parts[0] == MPI_INT, "error class %d", class_of(code));
}
