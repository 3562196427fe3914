/* External unpacking of no items ends the job, depending on what the heap held before. */
#include "confirm.h"

static void check(void) {
  int values[5];
  char unit[64] = {0};
  MPI_Aint position = 0;
  MPI_Datatype type;
  MPI_Type_vector(3, 1, 2, MPI_INT, &type);
  MPI_Type_commit(&type);
  for (int junk = 1; junk < 256; junk += 8) {
    for (size_t bytes = 16; bytes <= 4096; bytes += 16) {
      void *volatile block = memset(malloc(bytes), junk, bytes);
      free(block);
    }
    int code = MPI_Unpack_external("external32", unit, sizeof unit, &position, values, 0, type);
    EXPECT(code == MPI_SUCCESS && position == 0, "error class %d, position %ld", class_of(code), (long)position);
  }
}
