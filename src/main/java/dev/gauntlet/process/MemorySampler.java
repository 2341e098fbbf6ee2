package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Samples the resident memory of a process and its descendants, from Linux's {@code /proc}. */
final class MemorySampler {
  private static final Path PROC = Path.of("/proc");
  private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s+(\\d+)");
  private static final Pattern PEAK_RESIDENT = Pattern.compile("VmHWM:\\s+(\\d+)");
  private static final Pattern PROPORTIONAL = Pattern.compile("\\nPss:\\s+(\\d+)");
  private static final long SELF = ProcessHandle.current().pid();
  private static final boolean LISTS_CHILDREN = Files.exists(children(SELF, Long.toString(SELF)));

  /**
   * A shell that runs beside a program uses less memory than this. So little memory is not worth
   * the slow, exact count of shared pages.
   */
  private static final long MAX_IGNORED_OVERLAP_KB = 16 << 10;

  private final long program;
  private final long limitKb;
  private long peakKb;

  MemorySampler(long program, long limitBytes) {
    this.program = program;
    limitKb = limitBytes >> 10;
  }

  /** Updates the peak. A page that several processes share, as after a fork, is counted once. */
  void sample() {
    Collection<Long> processes = processes();
    long sumKb = 0;
    long largestKb = 0;
    for (long process : processes) {
      String status = read(PROC.resolve(process + "/status"));
      long residentKb = find(RESIDENT, status).orElse(0L);
      sumKb += residentKb;
      largestKb = Math.max(largestKb, residentKb);
      peakKb = Math.max(peakKb, find(PEAK_RESIDENT, status).orElse(0L));
    }
    if (sumKb > peakKb && (sumKb > limitKb || sumKb - largestKb > MAX_IGNORED_OVERLAP_KB)) {
      // If a process exits during the count, its share of the pages passes to the other processes
      // and is counted twice. So a new peak is counted again, and the smaller count is kept.
      sumKb = proportionalKb(processes);
      sumKb = sumKb > peakKb ? Math.min(sumKb, proportionalKb(processes)) : sumKb;
    }
    peakKb = Math.max(peakKb, sumKb);
  }

  /** Sums the proportional set sizes, in which a shared page is divided among its users. */
  private static long proportionalKb(Collection<Long> processes) {
    return processes.stream()
        .mapToLong(
            process ->
                find(PROPORTIONAL, read(PROC.resolve(process + "/smaps_rollup")))
                    .or(() -> find(RESIDENT, read(PROC.resolve(process + "/status"))))
                    .orElse(0L))
        .sum();
  }

  private static Optional<Long> find(Pattern field, String text) {
    return field.matcher(text).results().findFirst().map(found -> Long.valueOf(found.group(1)));
  }

  long peakBytes() {
    return peakKb << 10;
  }

  /** The peak, or NaN if the process ended before the first sample. */
  double peakMb() {
    return peakKb == 0 ? Double.NaN : (double) peakKb / 1024;
  }

  /** Lists the program, its descendants, and the orphans that the supervisor has adopted. */
  Collection<Long> processes() {
    if (!LISTS_CHILDREN) {
      return ProcessHandle.current().descendants().map(ProcessHandle::pid).toList();
    }
    Set<Long> found = new HashSet<>();
    Deque<Long> open = new ArrayDeque<>(List.of(program));
    open.addAll(childrenOf(SELF, Long.toString(SELF)));
    while (!open.isEmpty()) {
      long process = open.remove();
      String[] threads =
          found.add(process) ? PROC.resolve(process + "/task").toFile().list() : null;
      Stream.ofNullable(threads)
          .flatMap(Stream::of)
          .forEach(thread -> open.addAll(childrenOf(process, thread)));
    }
    return found;
  }

  private static Path children(long process, String thread) {
    return PROC.resolve(process + "/task/" + thread + "/children");
  }

  private static List<Long> childrenOf(long process, String thread) {
    return Stream.of(read(children(process, thread)).split(" ", -1))
        .filter(id -> !id.isBlank())
        .map(Long::valueOf)
        .toList();
  }

  /** Reads a file of {@code /proc}. The text is empty if there is no such file. */
  static String read(Path file) {
    try (InputStream stream = Files.newInputStream(file)) {
      return new String(stream.readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      return ""; // The process has just ended, or this is not Linux.
    }
  }
}
