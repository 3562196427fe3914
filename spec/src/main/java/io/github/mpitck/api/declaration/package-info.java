/** How a procedure is declared. Bindings and traces are derived from these declarations. */
@NullMarked
package io.github.mpitck.api.declaration;

import org.jspecify.annotations.NullMarked;
