/** The C calling convention, the dynamic loader and signals. */
@NullMarked
package io.github.mpitck.nativempi.system;

import org.jspecify.annotations.NullMarked;
