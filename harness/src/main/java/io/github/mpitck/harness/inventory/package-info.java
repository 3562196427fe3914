/** Whether a native library exports every C procedure of a version of the standard. */
@NullMarked
package io.github.mpitck.harness.inventory;

import org.jspecify.annotations.NullMarked;
