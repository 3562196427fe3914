/** The command line. */
@NullMarked
package io.github.mpitck.runner;

import org.jspecify.annotations.NullMarked;
