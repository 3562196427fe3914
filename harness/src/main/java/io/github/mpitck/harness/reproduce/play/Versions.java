package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Version;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Notices what is written to a rank's buffers, by comparing them with copies. */
final class Versions {
  static final long MOST_BYTES = 256L << 20;

  private final Codec codec;
  private final List<List<Version>> all = new ArrayList<>();
  private final Set<Integer> opaque = new HashSet<>();
  private long kept;

  Versions(Codec codec) {
    this.codec = codec;
  }

  /** Leaves the next buffer alone. */
  void ignoreNext() {
    opaque.add(codec.buffers.size());
  }

  /** Keeps a version of each buffer that is new or has changed, and tells whether one had. */
  boolean update(int time, boolean byLibrary) {
    boolean changed = false;
    for (int i = 0; i < codec.buffers.size(); i++) {
      if (i == all.size()) {
        all.add(new ArrayList<>());
      }
      List<Version> versions = all.get(i);
      MemorySegment memory = codec.buffers.get(i);
      if (!opaque.contains(i)
          && (versions.isEmpty() || versions.getLast().image().mismatch(memory) >= 0)) {
        kept += memory.byteSize();
        if (kept > MOST_BYTES) {
          throw new NoProgramException("the test moves more than 256 MiB");
        }
        changed |= !versions.isEmpty();
        var image = MemorySegment.ofArray(memory.toArray(ValueLayout.JAVA_BYTE));
        versions.add(new Version(i, time, byLibrary, image));
      }
    }
    return changed;
  }

  List<List<Version>> all() {
    return all;
  }
}
