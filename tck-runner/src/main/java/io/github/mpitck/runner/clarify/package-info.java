/** Drafts for the MPI Forum, from what several libraries did where the text is unclear. */
@NullMarked
package io.github.mpitck.runner.clarify;

import org.jspecify.annotations.NullMarked;
