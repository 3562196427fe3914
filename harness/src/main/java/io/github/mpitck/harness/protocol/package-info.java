/** What the runner and its workers say to each other. */
@NullMarked
package io.github.mpitck.harness.protocol;

import org.jspecify.annotations.NullMarked;
