/** Datatypes: what a buffer holds and where. */
@NullMarked
package io.github.mpitck.reference.datatype;

import org.jspecify.annotations.NullMarked;
