package dev.gauntlet.worker;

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
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The resident memory of a program with all its processes, from Linux's {@code /proc}. */
final class MemorySampler {
  private static final Path PROC = Path.of("/proc");
  private static final Pattern SIZE = Pattern.compile("Vm(RSS|HWM):\\s+(\\d+)");
  private static final long SELF = ProcessHandle.current().pid();
  private static final boolean LISTS_CHILDREN = Files.exists(children(SELF, Long.toString(SELF)));

  private final long program;
  private long peakKb;

  MemorySampler(long program) {
    this.program = program;
  }

  /** The larger of the sum of the processes, and the highest that any one has been. */
  void sample() {
    long sumKb = 0;
    for (long process : processes()) {
      for (Matcher size = SIZE.matcher(read(PROC.resolve(process + "/status"))); size.find(); ) {
        sumKb += size.group(1).equals("RSS") ? Long.parseLong(size.group(2)) : 0;
        peakKb = Math.max(peakKb, Math.max(sumKb, Long.parseLong(size.group(2))));
      }
    }
  }

  long peakBytes() {
    return peakKb << 10;
  }

  /** NaN if it ended before it could be looked at. */
  double peakMb() {
    return peakKb == 0 ? Double.NaN : (double) peakKb / 1024;
  }

  /** Orphans are adopted by the worker's first thread. */
  private Collection<Long> processes() {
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

  private static String read(Path file) {
    try (InputStream stream = Files.newInputStream(file)) {
      return new String(stream.readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      return ""; // The process has just ended, or this is not Linux.
    }
  }
}
