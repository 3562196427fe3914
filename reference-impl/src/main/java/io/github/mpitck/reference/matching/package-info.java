/** Which receive takes which message: envelopes and the two queues. */
@NullMarked
package io.github.mpitck.reference.matching;

import org.jspecify.annotations.NullMarked;
