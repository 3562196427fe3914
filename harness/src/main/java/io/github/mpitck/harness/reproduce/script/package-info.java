/** What one rank did in one run of a test. */
@NullMarked
package io.github.mpitck.harness.reproduce.script;

import org.jspecify.annotations.NullMarked;
