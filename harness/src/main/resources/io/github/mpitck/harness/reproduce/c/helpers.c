/* A program gets each paragraph below whose first line, which is not printed, is a word that it uses. */

// JUNK
#define JUNK 0x5A5A5A5B /* in an output that nothing has written */

// EXPECT
#define EXPECT(rule, condition) ((condition) ? (void) 0 : stop(1, __LINE__, "breaks " rule ": not " #condition))

// OK
#define OK(call) ((call) == MPI_SUCCESS ? (void) 0 : stop(1, __LINE__, "error from " #call))

// ONLY_IF
/* Where a library has a choice, the program follows one of the permitted ways. */
#define ONLY_IF(condition) ((condition) ? (void) 0 : stop(0, __LINE__, "no verdict: not " #condition))

// TRY
#define TRY(call) ONLY_IF((call) == MPI_SUCCESS)

// stop
static void stop(int status, int line, const char *why) {
  fprintf(stderr, "rank %d, line %d: %s\n", rank, line, why);
  fflush(NULL);
  poll(NULL, 0, status ? 100 : 400); /* for the output, and for another rank's verdict */
  MPI_Abort(MPI_COMM_WORLD, status);
  exit(status);
}

// on_alarm
static void on_alarm(int signal_number) {
  (void) signal_number;
  _exit(write(2, "hang\n", 5) < 0 ? 3 : 2);
}

// class_of
static int class_of(int code) {
  int error_class = code;
  if (code != MPI_SUCCESS) MPI_Error_class(code, &error_class);
  return error_class;
}

// junk
static void junk(void *memory, size_t size) {
  for (size_t i = 0; i < size / sizeof(int); i++) ((int *) memory)[i] = JUNK;
}

// POISON
#define POISON 0xA5 /* in and around every buffer until something is written there */

// buffer
static unsigned char *buffer(size_t size) {
  return (unsigned char *) memset(malloc(size + 64), POISON, size + 64) + 32;
}

// untouched
static int untouched(const unsigned char *memory, size_t size) {
  while (size && memory[size - 1] == POISON) size--;
  return size == 0;
}

// guarded
static int guarded(const unsigned char *memory, size_t size) {
  return untouched(memory - 32, 32) && untouched(memory + size, 32);
}

// fill
/* Writes the message with a number: that number, and noise that depends on it. */
static unsigned char *fill(unsigned char *memory, size_t size, int id) {
  static unsigned char noise[65521];
  if (!noise[0])
    for (unsigned i = 0, x = 1; i < 65521; i++)
      noise[i] = (x = x * 1103515245 + 12345) >> 24 == POISON ? 0 : x >> 24;
  for (size_t i = 0; i < size; i++) memory[i] = i < 3 ? id >> 7 * i & 127 : noise[(id * 257 + i) % 65521];
  return memory;
}

// holds
static int holds(const unsigned char *memory, size_t size, int id) {
  return !memcmp(memory, fill(buffer(size), size, id), size);
}

// put
static void put(unsigned char *memory, const char *hex) {
  for (; *hex; hex += 2) *memory++ = strtol((char[]){hex[0], hex[1], 0}, NULL, 16);
}

// matches
/* Compares memory with hexadecimal digits. Dots stand for bytes that do not matter. */
static int matches(const unsigned char *memory, const char *hex) {
  for (; *hex; hex += 2, memory++)
    if (*hex != '.' && *memory != strtol((char[]){hex[0], hex[1], 0}, NULL, 16)) return 0;
  return 1;
}

// checksum
static unsigned checksum(const unsigned char *memory, size_t size) {
  unsigned sum = 0;
  while (size--) sum = sum * 31 + *memory++;
  return sum;
}

// meet
/* The ranks meet on a communicator of their own. */
static void meet(void) {
  MPI_Barrier(meeting);
}

// arrive
/* The ranks meet on a communicator of their own: each arrives, and leaves when all have. */
static MPI_Request arrival;
static void arrive(void) {
  MPI_Ibarrier(meeting, &arrival);
}
static void leave(void) {
  MPI_Wait(&arrival, MPI_STATUS_IGNORE);
}

// others_arrive_within
static int others_arrive_within(double seconds) {
  int done = 0;
  for (double end = MPI_Wtime() + seconds; !done && MPI_Wtime() < end; poll(NULL, 0, 1))
    for (int i = 0; !done && i < 100; i++) MPI_Test(&arrival, &done, MPI_STATUS_IGNORE);
  return done;
}
