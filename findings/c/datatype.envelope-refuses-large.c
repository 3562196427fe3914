/* MPI_Type_get_envelope raises another class than MPI_ERR_TYPE for a type with large counts. */
#include "confirm.h"

static void check(void) {
#if MPI_VERSION >= 4
  int integers, addresses, types, combiner;
  MPI_Datatype type;
  MPI_Type_contiguous_c(3, MPI_INT, &type);
  int code = MPI_Type_get_envelope(type, &integers, &addresses, &types, &combiner);
  EXPECT(code == MPI_SUCCESS || class_of(code) == MPI_ERR_TYPE, "error class %d", class_of(code));
#endif
}
