package org.example.mpi.conformance;

import io.github.mpitck.runner.Tck;
import io.github.mpitck.testng.TestNgTck;
import java.nio.file.Path;

/** Judges Debian's MPICH, which breaks one rule here: {@code mvn test -Dtest=MpichConformance}. */
public final class MpichConformance extends TestNgTck {
  @Override
  protected Tck tck() {
    return Tck.mpi(Path.of("/usr/bin/mpiexec.mpich"))
        .only(
            "matching/blocking-messages-*",
            "matching/probe-overwrites-a-stale-cancelled-flag/call=probe")
        .expect(Path.of("known.yaml"));
  }
}
