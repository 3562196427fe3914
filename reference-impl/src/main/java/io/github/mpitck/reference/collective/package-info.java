/**
 * Collective operations (chapter 6). Each is described once, as a schedule of sends, receives and
 * local steps, which serves its blocking, nonblocking and persistent forms.
 */
@NullMarked
package io.github.mpitck.reference.collective;

import org.jspecify.annotations.NullMarked;
