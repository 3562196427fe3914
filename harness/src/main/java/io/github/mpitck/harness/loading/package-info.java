/** Class paths, and the adapters that users' jars provide. */
@NullMarked
package io.github.mpitck.harness.loading;

import org.jspecify.annotations.NullMarked;
