/* MPI 4.1 no longer lets the handle conversions be macros, yet there is no such function. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include "confirm.h"

static void check(void) {
  int major, minor;
  MPI_Get_version(&major, &minor);
  if (10 * major + minor >= 41) EXPECT(dlsym(RTLD_DEFAULT, "MPI_Comm_c2f"), "MPI_Comm_c2f is not exported");
}
