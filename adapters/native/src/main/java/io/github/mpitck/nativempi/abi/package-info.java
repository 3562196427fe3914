/** An ABI as data: handle width, constants and status layout. */
@NullMarked
package io.github.mpitck.nativempi.abi;

import org.jspecify.annotations.NullMarked;
