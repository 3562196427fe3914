/** Virtual topologies (chapter 8): grids and graphs, and the exchanges along their edges. */
@NullMarked
package io.github.mpitck.reference.topology;

import org.jspecify.annotations.NullMarked;
