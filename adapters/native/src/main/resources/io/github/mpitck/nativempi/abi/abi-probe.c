/*
 * Prints the ABI of an MPI library, for "mpi-tck run --abi FILE". It calls no MPI procedure.
 *
 *   mpicc -o abi-probe abi-probe.c && ./abi-probe > my.abi
 */
#include <mpi.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* A handle that is the address of a variable is printed by name, since addresses move. */
static void print_handle(const char *name, const char *expansion, size_t bytes, uintptr_t value) {
  const char *address_of = strchr(expansion, '&');
  if (address_of) {
    const char *symbol = address_of + strspn(address_of, "&( ");
    printf("%s = &%.*s\n", name, (int)strcspn(symbol, ") "), symbol);
  } else if (bytes == sizeof(int)) {
    printf("%s = 0x%x\n", name, (unsigned)value);
  } else {
    printf("%s = %ld\n", name, (long)value);
  }
}

/* A pointer that is no small number is kept in a variable of its name, or is a function. */
static void print_symbol(const char *name, const char *expansion, uintptr_t value) {
  const char *cast_end = strstr(expansion, "*)");
  const char *symbol = cast_end ? cast_end + strspn(cast_end, "*)( ") : expansion;
  if (value < 4096) {
    printf("%s = %ld\n", name, (long)value);
  } else {
    printf("%s = %c%.*s\n", name, strcmp(name, expansion) ? '&' : '*', (int)strcspn(symbol, ") "), symbol);
  }
}

#define TEXT(expansion) #expansion
#define INTEGER(name) printf("%s = %d\n", #name, (int)(name))
#define HANDLE(name) print_handle(#name, TEXT(name), sizeof(name), (uintptr_t)(name))
#define SYMBOL(name) print_symbol(#name, TEXT(name), (uintptr_t)(name))

static const char *family(void) {
  if ((uintptr_t)MPI_COMM_WORLD == 0x101) return "standard";
  if ((uintptr_t)MPI_COMM_WORLD == 0x44000000) return "mpich";
#ifdef OPEN_MPI
  return "open-mpi";
#else
  return "other";
#endif
}

int main(void) {
  printf("family = %s\n", family());
  printf("handle.bytes = %zu\n", sizeof(MPI_Comm));
  printf("status.bytes = %zu\n", sizeof(MPI_Status));
  printf("status.source = %zu\n", offsetof(MPI_Status, MPI_SOURCE));
  printf("status.tag = %zu\n", offsetof(MPI_Status, MPI_TAG));
  printf("status.error = %zu\n", offsetof(MPI_Status, MPI_ERROR));
#ifdef MPI_BUFFER_AUTOMATIC
  HANDLE(MPI_BUFFER_AUTOMATIC);
#endif
#if MPI_VERSION >= 4
  INTEGER(MPI_COMM_TYPE_HW_GUIDED);
  INTEGER(MPI_COMM_TYPE_HW_UNGUIDED);
#endif
#if 10 * MPI_VERSION + MPI_SUBVERSION >= 41
  INTEGER(MPI_COMM_TYPE_RESOURCE_GUIDED);
#endif
  /* constants */
  return 0;
}
