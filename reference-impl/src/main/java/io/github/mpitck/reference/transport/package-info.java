/** Moving packets between endpoints. */
@NullMarked
package io.github.mpitck.reference.transport;

import org.jspecify.annotations.NullMarked;
