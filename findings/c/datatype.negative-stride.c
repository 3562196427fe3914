/* A stride of minus one byte is taken for a stride of one extent. */
#include "confirm.h"

static void check(void) {
  char text[8] = "abcdefg", got[5] = "";
  MPI_Datatype type;
  MPI_Type_vector(4, 1, -1, MPI_CHAR, &type);
  MPI_Type_commit(&type);
  MPI_Sendrecv(text + 3, 1, type, rank, 0, got, 4, MPI_CHAR, rank, 0, WORLD, MPI_STATUS_IGNORE);
  EXPECT(!strcmp(got, "dcba"), "%s arrived, not dcba", got);
}
