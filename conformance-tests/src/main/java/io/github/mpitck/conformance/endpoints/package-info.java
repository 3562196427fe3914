/** The area endpoints: three ways for a process to have several ranks. */
@NullMarked
package io.github.mpitck.conformance.endpoints;

import org.jspecify.annotations.NullMarked;
