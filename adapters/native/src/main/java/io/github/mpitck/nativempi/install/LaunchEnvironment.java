package io.github.mpitck.nativempi.install;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The environment that lets a JVM be a rank, and a launcher start on the machine at hand. */
public final class LaunchEnvironment {
  /** A variable that the kit sets, and why. */
  public record Setting(String name, String value, String reason) {
    @Override
    public String toString() {
      return name + "=" + value + " (" + reason + ")";
    }
  }

  private static final String SIGNALS = "leaves the JVM its signal handlers";
  private static final String ROOT = "lets Open MPI run as root";
  private static final String CORES = "lets Open MPI start more ranks than there are cores";

  private static final String PINNING = "keeps jobs that run side by side off the same cores";

  private LaunchEnvironment() {}

  /**
   * What has to be added to an environment. A variable that the user has set is left alone.
   *
   * @param processors the hardware threads of this machine
   * @param ranks the size of the largest job
   * @param jobs how many run side by side
   */
  public static List<Setting> additions(
      Map<String, String> environment, boolean root, int processors, int ranks, int jobs) {
    var settings = new ArrayList<Setting>();
    settings.add(new Setting("UCX_ERROR_SIGNALS", "", SIGNALS));
    settings.add(new Setting("UCX_DEBUG_SIGNO", "0", SIGNALS));
    settings.add(new Setting("IPATH_NO_BACKTRACE", "1", SIGNALS));
    if (root) {
      settings.add(new Setting("OMPI_ALLOW_RUN_AS_ROOT", "1", ROOT));
      settings.add(new Setting("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1", ROOT));
    }
    // Open MPI counts cores, and each may have two hardware threads.
    if (processors < 2 * ranks) {
      settings.add(new Setting("OMPI_MCA_rmaps_base_oversubscribe", "1", CORES));
      settings.add(new Setting("PRTE_MCA_rmaps_default_mapping_policy", ":oversubscribe", CORES));
    }
    if (jobs > 1) {
      settings.add(new Setting("OMPI_MCA_hwloc_base_binding_policy", "none", PINNING));
      settings.add(new Setting("PRTE_MCA_hwloc_default_binding_policy", "none", PINNING));
      settings.add(new Setting("I_MPI_PIN", "off", PINNING));
    }
    settings.removeIf(setting -> environment.containsKey(setting.name()));
    return settings;
  }
}
