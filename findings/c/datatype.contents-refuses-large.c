/* MPI_Type_get_contents raises another class than MPI_ERR_TYPE for a type with large counts. */
#include "confirm.h"

static void check(void) {
#if MPI_VERSION >= 4
  int integers[4];
  MPI_Aint addresses[4];
  MPI_Datatype types[4];
  MPI_Datatype type;
  MPI_Type_contiguous_c(3, MPI_INT, &type);
  int code = MPI_Type_get_contents(type, 4, 4, 4, integers, addresses, types);
  EXPECT(code == MPI_SUCCESS || class_of(code) == MPI_ERR_TYPE, "error class %d", class_of(code));
#endif
}
