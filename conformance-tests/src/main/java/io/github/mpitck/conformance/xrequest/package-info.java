/** The area xrequest: polled generalized requests and meta requests. */
@NullMarked
package io.github.mpitck.conformance.xrequest;

import org.jspecify.annotations.NullMarked;
