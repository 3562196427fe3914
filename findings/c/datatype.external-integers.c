/* An integer of eight bytes is not big-endian in external32. */
#include "confirm.h"

static void check(void) {
  long long values[] = {0x0102030405060708};
  unsigned char packed[64] = {0}, expected[] = {1, 2, 3, 4, 5, 6, 7, 8};
  MPI_Aint position = 0;
  MPI_Pack_external("external32", values, 1, MPI_LONG_LONG, packed, sizeof packed, &position);
  EXPECT(position == sizeof expected, "%ld bytes", (long)position);
  for (size_t i = 0; i < sizeof expected; i++) EXPECT(packed[i] == expected[i], "byte %zu is %d, not %d", i, packed[i], expected[i]);
}
