/** Rules against runs. */
@NullMarked
package io.github.mpitck.runner.report.compare;

import org.jspecify.annotations.NullMarked;
