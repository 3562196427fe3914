/** MPI as a flat Java API: one interface a chapter of the standard, one method a C procedure. */
@NullMarked
package io.github.mpitck.api;

import org.jspecify.annotations.NullMarked;
