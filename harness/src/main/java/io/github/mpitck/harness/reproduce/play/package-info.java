/**
 * Runs a test on a library to record it, or on a recording to see what it makes of other answers.
 */
@NullMarked
package io.github.mpitck.harness.reproduce.play;

import org.jspecify.annotations.NullMarked;
