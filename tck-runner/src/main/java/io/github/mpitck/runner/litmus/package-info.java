/** What the litmus and fuzz commands print and save. */
@NullMarked
package io.github.mpitck.runner.litmus;

import org.jspecify.annotations.NullMarked;
