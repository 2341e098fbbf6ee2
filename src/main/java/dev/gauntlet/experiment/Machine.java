package dev.gauntlet.experiment;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The computer that this runs on.
 *
 * @param host its name
 * @param cpu its processor
 * @param cores the cores that this process may use
 * @param memoryMb the memory that this process may use
 * @param system the operating system
 * @param java the JVM
 */
public record Machine(
    String host, String cpu, int cores, long memoryMb, String system, String java) {
  /** For planning: a task on a cluster, which gets the cores and the memory that it asks for. */
  public static final Machine CLUSTER =
      new Machine("", "", Integer.MAX_VALUE, Long.MAX_VALUE, "", "");

  private static final long CLUSTER_HEAP_MB = 1024;
  private static final long MIN_HEAP_MB = 256;
  private static final long MAX_HEAP_MB = 8192;

  /**
   * Describes this computer, without asking the network for its name. Within a Slurm job it has the
   * node's name and the job's memory.
   */
  public static Machine here() {
    var system =
        ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class);
    return new Machine(
        variable("SLURMD_NODENAME")
            .or(() -> firstLine("/proc/sys/kernel/hostname", ""))
            .or(() -> variable("COMPUTERNAME"))
            .or(() -> variable("HOSTNAME"))
            .orElse(""),
        firstLine("/proc/cpuinfo", "model name")
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .orElse(system.getArch()),
        Runtime.getRuntime().availableProcessors(),
        Math.min(
            system.getTotalMemorySize() >> 20,
            variable("SLURM_MEM_PER_NODE")
                .filter(mb -> mb.matches("[1-9]\\d{0,9}"))
                .map(Long::valueOf)
                .orElse(Long.MAX_VALUE)),
        system.getName() + " " + system.getVersion(),
        System.getProperty("java.vm.name") + " " + Runtime.version());
  }

  /** A worker's heap in bytes if none is asked for. Up to the cores, it is the same at any jobs. */
  public long defaultHeap(int jobs) {
    if (equals(CLUSTER)) {
      return CLUSTER_HEAP_MB << 20;
    }
    long share = memoryMb / 2 / Math.max(jobs, cores) / 64 * 64;
    return Math.max(MIN_HEAP_MB, Math.min(share, MAX_HEAP_MB)) << 20;
  }

  /** The cores, but no more than have memory for the smallest default heap. */
  public int defaultJobs() {
    return equals(CLUSTER) ? 1 : (int) Math.max(1, Math.min(cores, memoryMb / 2 / MIN_HEAP_MB));
  }

  private static Optional<String> variable(String name) {
    return Optional.ofNullable(System.getenv(name));
  }

  private static Optional<String> firstLine(String file, String prefix) {
    try (Stream<String> lines = Files.lines(Path.of(file))) {
      return lines.filter(line -> line.startsWith(prefix)).findFirst();
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty(); // Only Linux has these files.
    }
  }
}
