/* Wide characters do not become two bytes each in external32. */
#include "confirm.h"

static void check(void) {
  wchar_t text[2] = {0x61, 0x20AC};
  unsigned char packed[64] = {0}, expected[4] = {0, 0x61, 0x20, 0xAC};
  MPI_Aint position = 0;
  MPI_Pack_external("external32", text, 2, MPI_WCHAR, packed, sizeof packed, &position);
  EXPECT(position == 4 && !memcmp(packed, expected, 4), "%ld bytes, starting %02x%02x%02x%02x", (long)position, packed[0], packed[1], packed[2], packed[3]);
}
