/** The choices that the standard leaves to an implementation. */
@NullMarked
package io.github.mpitck.reference.policy;

import org.jspecify.annotations.NullMarked;
