/** The kit as TestNG tests. */
@NullMarked
package io.github.mpitck.testng;

import org.jspecify.annotations.NullMarked;
