/* A cancelled synchronous send that nobody receives never completes, as in cancel-unmatched-ssend.litmus. */
#include "cancel.send-test-succeeds.c"
