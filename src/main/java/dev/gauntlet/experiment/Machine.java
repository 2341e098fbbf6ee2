package dev.gauntlet.experiment;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
  /**
   * The machine that a Slurm job is planned for. A task gets the cores and memory that it asks for.
   */
  public static final Machine CLUSTER =
      new Machine("", "", Integer.MAX_VALUE, Long.MAX_VALUE, "", "");

  private static final long CLUSTER_HEAP_MB = 1024;
  private static final long MIN_HEAP_MB = 256;
  private static final long MAX_HEAP_MB = 8192;

  /**
   * Describes this computer, without asking the network for its name. Within a Slurm job it has the
   * node's name, and the job's CPUs and memory.
   */
  public static Machine here() {
    return here(System.getenv());
  }

  static Machine here(Map<String, String> environment) {
    Function<String, Optional<String>> variable =
        name -> Optional.ofNullable(environment.get(name));
    var system =
        ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class);
    return new Machine(
        variable
            .apply("SLURMD_NODENAME")
            .or(() -> firstLine("/proc/sys/kernel/hostname", ""))
            .or(() -> variable.apply("COMPUTERNAME"))
            .or(() -> variable.apply("HOSTNAME"))
            .orElse(""),
        firstLine("/proc/cpuinfo", "model name")
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .orElse(system.getArch()),
        (int) atMost(Runtime.getRuntime().availableProcessors(), slurmCpus(environment)),
        atMost(system.getTotalMemorySize() >> 20, slurmMemoryMb(environment)),
        system.getName() + " " + system.getVersion(),
        System.getProperty("java.vm.name") + " " + Runtime.version());
  }

  private static long atMost(long value, Optional<Long> limit) {
    return Math.min(value, limit.orElse(value));
  }

  /**
   * The CPUs of the Slurm job on this node. If the job uses only some threads of each core, Slurm
   * counts the idle threads in {@code SLURM_CPUS_ON_NODE}, but gives no memory for them.
   */
  private static Optional<Long> slurmCpus(Map<String, String> environment) {
    return positive(environment, "SLURM_THREADS_PER_CORE")
        .flatMap(threads -> positive(environment, "SLURM_CPUS_PER_TASK"))
        .or(() -> positive(environment, "SLURM_CPUS_ON_NODE"));
  }

  /** The memory of the Slurm job on this node. Slurm states it either per node or per CPU. */
  private static Optional<Long> slurmMemoryMb(Map<String, String> environment) {
    return positive(environment, "SLURM_MEM_PER_NODE")
        .or(
            () ->
                positive(environment, "SLURM_MEM_PER_CPU")
                    .map(mb -> mb * slurmCpus(environment).orElse(1L)));
  }

  private static Optional<Long> positive(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name))
        .filter(text -> text.matches("[1-9]\\d{0,8}"))
        .map(Long::valueOf);
  }

  /**
   * The default heap of a worker, in bytes. It does not depend on the number of jobs, unless there
   * are more jobs than cores.
   */
  public long defaultHeap(int jobs) {
    if (equals(CLUSTER)) {
      return CLUSTER_HEAP_MB << 20;
    }
    long share = memoryMb / 2 / Math.max(jobs, cores) / 64 * 64;
    return Math.max(MIN_HEAP_MB, Math.min(share, MAX_HEAP_MB)) << 20;
  }

  /** The default number of jobs: one for each core, if each can have the smallest default heap. */
  public int defaultJobs() {
    return equals(CLUSTER) ? 1 : (int) Math.max(1, Math.min(cores, memoryMb / 2 / MIN_HEAP_MB));
  }

  private static Optional<String> firstLine(String file, String prefix) {
    try (Stream<String> lines = Files.lines(Path.of(file))) {
      return lines.filter(line -> line.startsWith(prefix)).findFirst();
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty(); // Only Linux has these files.
    }
  }
}
