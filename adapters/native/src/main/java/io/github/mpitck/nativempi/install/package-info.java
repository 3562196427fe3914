/** Finding an installed library, and what it needs to start. */
@NullMarked
package io.github.mpitck.nativempi.install;

import org.jspecify.annotations.NullMarked;
