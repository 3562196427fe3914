package org.example.mpi.conformance;

import io.github.mpitck.junit.JUnitTck;
import io.github.mpitck.runner.Tck;
import java.nio.file.Path;

/** Judges Debian's MPICH, which breaks one rule here: {@code mvn test -Dtest=MpichConformance}. */
final class MpichConformance extends JUnitTck {
  @Override
  protected Tck tck() {
    return Tck.mpi(Path.of("/usr/bin/mpiexec.mpich"))
        .only(
            "matching/blocking-messages-*",
            "matching/probe-overwrites-a-stale-cancelled-flag/call=probe")
        .expect(Path.of("known.yaml"));
  }
}
