/** Which receive gets which message (§3.2 to §3.5, §3.7.4, §3.8.1 to §3.8.3). */
@NullMarked
package io.github.mpitck.conformance.matching;

import org.jspecify.annotations.NullMarked;
