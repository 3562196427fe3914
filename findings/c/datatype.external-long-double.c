/* A long double does not become binary128 in external32. */
#include "confirm.h"

static void check(void) {
  long double value = 1.5L;
  unsigned char packed[64] = {0}, expected[16] = {0x3F, 0xFF, 0x80};
  MPI_Aint position = 0;
  MPI_Pack_external("external32", &value, 1, MPI_LONG_DOUBLE, packed, sizeof packed, &position);
  EXPECT(position == 16 && !memcmp(packed, expected, 16), "%ld bytes, starting %02x%02x%02x", (long)position, packed[0], packed[1], packed[2]);
}
