/** Which tests a run takes: its selection, its extensions, its inventory and its shard. */
@NullMarked
package io.github.mpitck.harness.plan;

import org.jspecify.annotations.NullMarked;
