/** The send-receive calls, and the null process (§3.2.7, §3.7.2, §3.10). */
@NullMarked
package io.github.mpitck.conformance.sendrecv;

import org.jspecify.annotations.NullMarked;
