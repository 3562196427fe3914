/** The API bound to a loaded library, derived from the procedures' declarations. */
@NullMarked
package io.github.mpitck.nativempi.binding;

import org.jspecify.annotations.NullMarked;
