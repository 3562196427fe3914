/* A float is not big-endian binary32 in external32. */
#include "confirm.h"

static void check(void) {
  float values[] = {1.5f};
  unsigned char packed[64] = {0}, expected[] = {0x3F, 0xC0, 0, 0};
  MPI_Aint position = 0;
  MPI_Pack_external("external32", values, 1, MPI_FLOAT, packed, sizeof packed, &position);
  EXPECT(position == sizeof expected, "%ld bytes", (long)position);
  for (size_t i = 0; i < sizeof expected; i++) EXPECT(packed[i] == expected[i], "byte %zu is %d, not %d", i, packed[i], expected[i]);
}
