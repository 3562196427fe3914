/** What the terminal shows. */
@NullMarked
package io.github.mpitck.runner.report;

import org.jspecify.annotations.NullMarked;
