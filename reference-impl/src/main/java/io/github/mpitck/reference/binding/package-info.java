/** The procedures of the API: argument checks, handles and error handlers around the engine. */
@NullMarked
package io.github.mpitck.reference.binding;

import org.jspecify.annotations.NullMarked;
