/** Errors on their way to an error handler. */
@NullMarked
package io.github.mpitck.reference.error;

import org.jspecify.annotations.NullMarked;
