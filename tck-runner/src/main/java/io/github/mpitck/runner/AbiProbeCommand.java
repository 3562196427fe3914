package io.github.mpitck.runner;

import io.github.mpitck.nativempi.abi.AbiProbe;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code mpi-tck abi-probe}. */
@Command(
    name = "abi-probe",
    description = "Prints a C program that writes a library's file for --abi.",
    footerHeading = Main.EXAMPLES,
    footer = {"  mpi-tck abi-probe > probe.c && mpicc probe.c -o probe && ./probe > my.abi"})
final class AbiProbeCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    spec.commandLine().getOut().println(AbiProbe.source().stripTrailing());
  }
}
