/* Packing a contiguous type drops its last bytes once some hundreds of types exist. */
#include "confirm.h"

static void check(void) {
  for (int made = 0; made < 1500; made++) {
    char data[9] = "ABCDEFGHI", unit[1024], out[9] = {0};
    int size = 0, position = 0;
    MPI_Datatype type;
    MPI_Type_contiguous(3, MPI_CHAR, &type);
    MPI_Type_commit(&type);
    MPI_Pack(data, 3, type, unit, sizeof unit, &size, WORLD);
    MPI_Unpack(unit, size, &position, out, 9, MPI_CHAR, WORLD);
    EXPECT(!memcmp(out, data, 9), "with %d other types, %.9s becomes %.9s", made, data, out);
  }
}
