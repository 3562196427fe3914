/** Which sections of the standard the rules reach. */
@NullMarked
package io.github.mpitck.runner.report.coverage;

import org.jspecify.annotations.NullMarked;
