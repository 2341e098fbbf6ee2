package dev.gauntlet.cli;

import dev.gauntlet.process.Commands;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.output.ProxyOutputStream;

/** The terminal, the pipes and the quoting of the shell that started Gauntlet. */
final class Shell {

  /**
   * The POSIX constants S_IFMT, which masks the file type in a file's mode, and S_IFIFO, which is
   * the type of a pipe.
   */
  private static final int FILE_TYPE_BITS = 0xF000;

  private static final int PIPE_TYPE = 0x1000;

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

  /**
   * Returns standard output. If the output is a pipe, its reader may stop early, as {@code head}
   * does. That is not treated as an error.
   */
  static OutputStream standardOutput() {
    return new ProxyOutputStream(new FileOutputStream(FileDescriptor.out)) {
      @Override
      protected void handleIOException(IOException failure) throws IOException {
        if (!outputIsPipe()) {
          throw failure;
        }
      }
    };
  }

  private static boolean outputIsPipe() {
    try {
      return Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") instanceof Integer mode
          && (mode & FILE_TYPE_BITS) == PIPE_TYPE;
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }

  /** A Gauntlet command that can be pasted into a POSIX shell. */
  static String command(List<String> arguments) {
    return "gauntlet " + Commands.quoted(arguments);
  }
}
