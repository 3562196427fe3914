/** The eager and rendezvous protocols, and the progress engine that drives them. */
@NullMarked
package io.github.mpitck.reference.engine;

import org.jspecify.annotations.NullMarked;
