package dev.gauntlet.cli;

import dev.gauntlet.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What the commands know of the shell that started them. */
final class Shell {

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
    return "gauntlet " + Commands.quoted(arguments);
  }
}
