/** What continuous integration reads and shows. */
@NullMarked
package io.github.mpitck.runner.report.ci;

import org.jspecify.annotations.NullMarked;
