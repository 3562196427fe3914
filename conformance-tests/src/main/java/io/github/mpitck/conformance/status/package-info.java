/** What a status holds, and how its opaque parts are read and set (§3.2.5, §5.1.11, §13.3). */
@NullMarked
package io.github.mpitck.conformance.status;

import org.jspecify.annotations.NullMarked;
