/*
 * @HEADER@
 */
#define _DEFAULT_SOURCE
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

@DECLARATIONS@
enum { RUNS = 300, POISON = 0xA5, NOTHING = -1, FROM_NOBODY = -2, DECOY = 126 };

/* A send (message >= 0) or a receive, and the names that learn what became of it. */
typedef struct {
  int message, variable, name, persistent, peer, bytes, active, marked;
  unsigned char *buffer;
  MPI_Request request;
} op;

static MPI_Comm comm;
static MPI_Status status[2];
static MPI_Message handle[NAMES + 1];
static op ops[OPS], *last;
static int rank, tag_ub, value[NAMES + 1], sent[RANKS], received, flag;
int which; /* The index that a call on a list gives. */

/* The program is at the end. These helpers fill its buffers, and check and note what it gets. */

#define EXPECT(holds, what) \
  if (!(holds)) printf("rank %d: %s\n", rank, what), fflush(stdout), _exit(1)
#define TAG(tag) (HIGH_TAGS ? tag_ub - (tag) : (tag))
#define SOURCE_OF(name) (value[name] < 0 ? MPI_PROC_NULL : messages[value[name]].source)
#define TAG_OF(name) (value[name] < 0 ? MPI_ANY_TAG : TAG(messages[value[name]].tag))

static void dawdle(void) {
  if (rand() % 8 == 0) usleep(rand() % 200);
}

static unsigned char byte_of(int message, int at) { return (message + at % 61 * 3) % 127; }

static int holds(op *o, int message, int bytes) {
  for (int at = 0; at < o->bytes; at++)
    if (o->buffer[at] != (at < bytes ? byte_of(message, at) : POISON)) return 0;
  return bytes <= o->bytes;
}

static void begin(op *o) {
  dawdle();
  for (int at = 0; at < o->bytes; at++)
    o->buffer[at] = o->message < 0 ? POISON : byte_of(o->message, at);
  if (o->message >= 0 && o->peer != MPI_PROC_NULL) sent[o->peer]++;
  o->active = 1, o->marked = 0, value[o->name] = 0;
}

static void *make(int message, int variable, int name, int persistent, int peer, int bytes) {
  *++last = (op){message, variable, name, persistent, peer, bytes, 0, 0, malloc(bytes + 1),
                 MPI_REQUEST_NULL};
  if (!persistent) begin(last);
  return last->buffer;
}

static inline op *of(int name) {
  op *o = last;
  while (o > ops && o->name != name) o--;
  return o;
}

static MPI_Status *fresh(void) {
  dawdle();
  memset(status, 0x5A, sizeof status);
  for (int i = 0; i < 2 && STALE_STATUSES; i++) MPI_Status_set_cancelled(&status[i], 1);
  return status;
}

/* The message that a status, a buffer or both describe. */
static int identify(MPI_Status *s, op *o) {
  int count = 0;
  if (s) MPI_Get_count(s, TYPE, &count);
  if (s && s->MPI_SOURCE == MPI_PROC_NULL) {
    EXPECT(s->MPI_TAG == MPI_ANY_TAG && count == 0, "wrong status from MPI_PROC_NULL");
    return FROM_NOBODY;
  }
  for (int m = 0; m < MESSAGES; m++)
    if ((!s || (s->MPI_SOURCE == messages[m].source && s->MPI_TAG == TAG(messages[m].tag) &&
                count * UNIT == messages[m].bytes)) &&
        (!o || holds(o, m, messages[m].bytes)))
      return m;
  EXPECT(0, "the status or the buffer fits no message that was sent");
  return NOTHING;
}

static int is_cancelled(MPI_Status *s, int marked) {
  int cancelled = 0;
  if (s && (marked || STALE_STATUSES)) MPI_Test_cancelled(s, &cancelled);
  EXPECT(marked || !cancelled, "MPI_Test_cancelled gives true, though nothing was marked");
  return cancelled;
}

static inline int probed(MPI_Status *s) {
  is_cancelled(s, 0);
  return s ? identify(s, NULL) : FROM_NOBODY;
}

static void ended(op *o, MPI_Status *s) {
  if (!o->active) return;
  EXPECT((o->request == MPI_REQUEST_NULL) != o->persistent, "wrong request handle afterwards");
  int cancelled = value[o->name] = is_cancelled(s, o->marked);
  o->active = 0;
  if (o->message >= 0) {
    EXPECT(holds(o, o->message, o->bytes), "a send has changed its buffer");
    memset(o->buffer, 0, o->bytes);
    if (cancelled) sent[o->peer]--;
  } else if (cancelled) {
    EXPECT(holds(o, 0, 0), "a cancelled receive has changed its buffer");
  } else {
    received += (value[o->variable] = identify(s, o)) != FROM_NOBODY;
  }
}

static void test(op *o) {
  if (o->active && (MPI_Test(&o->request, &flag, fresh()), flag)) ended(o, status);
}

/* Makes every match that can still be made, and counts the messages that are left over. */
static int clean_up(void) {
  int expected[RANKS], left = 0;
  MPI_Barrier(MPI_COMM_WORLD);
  for (int name = 0; name < NAMES; name++)
    if (handle[name] != MPI_MESSAGE_NULL) {
      left += value[name] != FROM_NOBODY;
      void *buffer = make(NOTHING, NAMES, NAMES, 0, 0, LARGEST);
      MPI_Imrecv(buffer, LARGEST / UNIT, TYPE, &handle[name], &last->request);
    }
  for (op *o = ops; o <= last; o++)
    while (o->active && o->marked && o->message >= 0) test(o);
  MPI_Allreduce(sent, expected, RANKS, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
  while (received < expected[rank]) {
    for (op *o = ops; o <= last; o++) test(o);
    if (received < expected[rank] &&
        (MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &flag, status), flag)) {
      void *buffer = make(NOTHING, NAMES, NAMES, 0, 0, LARGEST);
      MPI_Recv(buffer, LARGEST / UNIT, TYPE, status->MPI_SOURCE, status->MPI_TAG, comm, status);
      ended(last, status), left++;
    }
  }
  EXPECT(received == expected[rank], "more messages were received than sent");
  for (op *o = ops; o <= last; o++) {
    if (o->active && o->message < 0 && !o->marked && o->peer != MPI_PROC_NULL) {
      MPI_Cancel(&o->request);
      MPI_Wait(&o->request, status);
      EXPECT(is_cancelled(status, 1), "a receive got a message when none was left");
      o->active = 0;
    }
    while (o->active) test(o);
    if (o->request != MPI_REQUEST_NULL) MPI_Request_free(&o->request);
  }
  MPI_Barrier(MPI_COMM_WORLD);
  for (int i = 0; i < RANKS; i++) {
    MPI_Request marker;
    MPI_Isend(NULL, 0, MPI_BYTE, (rank + i) % RANKS, 32767, comm, &marker);
    MPI_Probe((rank + RANKS - i) % RANKS, MPI_ANY_TAG, comm, status);
    EXPECT(status->MPI_TAG == 32767, "a message has come that was said to be cancelled");
    MPI_Recv(NULL, 0, MPI_BYTE, status->MPI_SOURCE, 32767, comm, status);
    MPI_Wait(&marker, status);
  }
  return left;
}

static void program(void);

static void run(MPI_Comm other) {
  unsigned char decoy[2][4] = {{DECOY}};
  MPI_Request decoy_request;
  int mine[NAMES + 1], all[NAMES + 1], found = 0;
  last = ops, received = 0, memset(sent, 0, sizeof sent);
  *last = (op){.name = NAMES, .request = MPI_REQUEST_NULL};
  for (int name = 0; name < NAMES; name++)
    value[name] = names[name].initial, handle[name] = MPI_MESSAGE_NULL;
  if (DECOYS) MPI_Isend(decoy[0], 4, MPI_BYTE, rank, 0, other, &decoy_request);
  program();
  mine[NAMES] = clean_up();
  if (DECOYS) MPI_Recv(decoy[1], 4, MPI_BYTE, rank, 0, other, status), MPI_Wait(&decoy_request, status);
  for (int name = 0; name < NAMES; name++) mine[name] = names[name].rank == rank ? value[name] : 0;
  MPI_Allreduce(mine, all, NAMES + 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
  for (size_t i = 0; i < sizeof allowed / sizeof *allowed; i++)
    found |= !memcmp(all, allowed[i], sizeof all);
  for (int name = 0; name <= NAMES && !found && rank == 0; name++)
    printf("%s: %d\n", names[name].text, all[name]), fflush(stdout);
  MPI_Barrier(MPI_COMM_WORLD);
  EXPECT(found, "the standard forbids this outcome");
  for (op *o = ops; o <= last; o++) free(o->buffer);
}

int main(void) {
  int size, *bound, space = 40 << 20;
  void *attached = malloc(space);
  MPI_Comm other;
  alarm(30);
  MPI_Init(NULL, NULL);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  EXPECT(size == RANKS, "the job has the wrong number of ranks");
  MPI_Comm_split(MPI_COMM_WORLD, 0, REVERSED_RANKS ? -rank : rank, &comm);
  MPI_Comm_dup(comm, &other);
  MPI_Comm_rank(comm, &rank);
  MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, &bound, &flag);
  tag_ub = *bound;
  MPI_Buffer_attach(attached, space);
  srand(rank + 1);
  for (int i = 0; i < RUNS; i++) alarm(5), run(other);
  MPI_Buffer_detach(&attached, &space);
  MPI_Comm_free(&other), MPI_Comm_free(&comm);
  return MPI_Finalize();
}

static void program(void) {
@PROGRAM@}
