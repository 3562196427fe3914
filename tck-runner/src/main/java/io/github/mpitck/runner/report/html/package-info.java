/** Pages that are one file each and use no network. */
@NullMarked
package io.github.mpitck.runner.report.html;

import org.jspecify.annotations.NullMarked;
