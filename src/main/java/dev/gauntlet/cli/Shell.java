package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** What the commands know of the shell that started them. */
final class Shell {
  private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w@%+=:,./-]+");

  private Shell() {}

  static boolean outputIsTerminal() {
    return isTerminal(1);
  }

  static boolean errorIsTerminal() {
    return isTerminal(2);
  }

  private static boolean isTerminal(int descriptor) {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException e) {
      return hasConsole(); // Only Linux tells the streams apart.
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Java 17 has no Console.isTerminal.
  private static boolean hasConsole() {
    return System.console() != null;
  }

  /** A Gauntlet command that can be pasted into a POSIX shell. */
  static String command(List<String> arguments) {
    return arguments.stream()
        .map(
            word ->
                NEEDS_NO_QUOTES.matcher(word).matches()
                    ? word
                    : "'" + word.replace("'", "'\\''") + "'")
        .collect(joining(" ", "gauntlet ", ""));
  }
}
