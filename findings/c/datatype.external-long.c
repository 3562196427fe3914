/* An unsigned long does not go through the four bytes of external32 unchanged. */
#include "confirm.h"

static void check(void) {
  unsigned long value = 0xFEDCBA98, back = 0;
  unsigned char packed[64] = {0}, expected[] = {0xFE, 0xDC, 0xBA, 0x98};
  MPI_Aint end = 0, position = 0;
  MPI_Pack_external("external32", &value, 1, MPI_UNSIGNED_LONG, packed, sizeof packed, &end);
  EXPECT(end == 4 && !memcmp(packed, expected, 4), "%ld bytes, starting %02x", (long)end, packed[0]);
  MPI_Unpack_external("external32", packed, end, &position, &back, 1, MPI_UNSIGNED_LONG);
  EXPECT(back == value, "%lx came back", back);
}
