package dev.gauntlet.process;

import dev.gauntlet.text.Names;
import java.util.regex.Pattern;

/** Describes in words how a process ended. */
public final class ExitStatus {
  private static final int MAX_QUOTED_CHARS = 300;

  /** The messages that Java, C++, Python, Rust, Go, Node and C# print when an allocation fails. */
  private static final Pattern FAILED_ALLOCATION =
      Pattern.compile(
          "OutOfMemory(Error|Exception)|std::bad_alloc|MemoryError|memory allocation of \\d+ bytes failed|(runtime:|heap) out of memory");

  private ExitStatus() {}

  /** Names the exit code or the signal that an exit value stands for. */
  public static String of(int value) {
    return value > 128 && value < 160 ? "signal " + (value - 128) : "exit code " + value;
  }

  /** Returns a clause that quotes the end of what a process printed, if it printed anything. */
  public static String afterPrinting(String output) {
    String end = Names.printable(output.substring(Math.max(0, output.length() - MAX_QUOTED_CHARS)));
    return end.isEmpty() ? "" : ", after printing: " + end;
  }

  /** Whether the standard error of a failed process says that it could get no more memory. */
  public static boolean ranOutOfMemory(String errors) {
    return FAILED_ALLOCATION.matcher(errors).find();
  }
}
