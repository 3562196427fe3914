/** Operations in flight, the requests that stand for them, and their outcomes. */
@NullMarked
package io.github.mpitck.reference.request;

import org.jspecify.annotations.NullMarked;
