/** The results of a run, from which every report is made. */
@NullMarked
package io.github.mpitck.harness.results;

import org.jspecify.annotations.NullMarked;
