/** What an implementation provides so that the kit can run it. */
@NullMarked
package io.github.mpitck.spi;

import org.jspecify.annotations.NullMarked;
