/* ranks: 1
 * Times one type map, declared as a vector and as a list. Each time is the fastest of its rounds. */
#include <mpi.h>
#include <stdio.h>

enum { BLOCKS = 4096, ITEMS = 16, ROUNDS = 100 };
static int data[2 * BLOCKS * ITEMS], packed[2 * BLOCKS * ITEMS], lengths[BLOCKS], places[BLOCKS];

static void keep_fastest(double *best, double start) {
  double micros = 1e6 * (MPI_Wtime() - start);
  if (micros < *best) *best = micros;
}

static void measure(int stride, int indexed) {
  double construct = 1e9, commit = 1e9, pack = 1e9;
  for (int i = 0; i < BLOCKS; i++) lengths[i] = 1, places[i] = i * stride;
  for (int round = 0; round < ROUNDS; round++) {
    MPI_Datatype type;
    int position = 0;
    double start = MPI_Wtime();
    if (indexed) MPI_Type_indexed(BLOCKS, lengths, places, MPI_INT, &type);
    else MPI_Type_vector(BLOCKS, 1, stride, MPI_INT, &type);
    keep_fastest(&construct, start);
    start = MPI_Wtime();
    MPI_Type_commit(&type);
    keep_fastest(&commit, start);
    start = MPI_Wtime();
    MPI_Pack(data, ITEMS, type, packed, sizeof packed, &position, MPI_COMM_SELF);
    keep_fastest(&pack, start);
    MPI_Type_free(&type);
  }
  printf("%s %s: construct %.1f, commit %.1f, pack %.1f microseconds\n",
         stride == 1 ? "solid" : "strided", indexed ? "indexed" : "vector", construct, commit, pack);
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  for (int stride = 1; stride <= 2; stride++)
    for (int indexed = 0; indexed <= 1; indexed++) measure(stride, indexed);
  return MPI_Finalize();
}
