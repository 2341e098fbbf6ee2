package dev.gauntlet.domain.scored;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.process.Commands;
import dev.gauntlet.process.Excerpt;
import dev.gauntlet.process.ProcessSpec;
import dev.gauntlet.text.Bytes;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.SystemUtils;

/**
 * The script that a tester starts in place of the program. The script sends the program's standard
 * error to a file, and records the program's output and exit value. This lets the harness
 * distinguish what the program did from what the tester did.
 */
final class ProgramWrapper {
  /** The lines that the script adds to the tester's standard error, to show the order of events. */
  private static final String STARTS = "[gauntlet: the program starts]";

  private static final String ENDED = "[gauntlet: the program has ended]";

  /** The exit value after SIGPIPE, which means that the tester had stopped reading. */
  private static final int BROKEN_PIPE = 141;

  /**
   * The script for POSIX systems. The script writes the program's output to the copy before passing
   * it on, so the copy holds everything that the tester has seen.
   */
  private static final String SHELL_SCRIPT =
      """
      #!/bin/sh
      exec 3>&2 2>>%1$s
      cd %2$s
      copy() { if [ -p /dev/fd/4 ]; then tee -a /dev/fd/4 >>"$1"; else tee -a "$1"; fi; }
      echo '%6$s' >&3
      { %3$s "$@" 3>&-; echo $? >%4$s; echo '%7$s' >&3; } %5$s
      read status <%4$s
      exit "$status"
      """;

  private static final String WINDOWS_SCRIPT =
      """
      @cd /d "%2$s"\r
      @%3$s %%* 2>>"%1$s"\r
      @set status=%%errorlevel%%\r
      @>"%4$s" echo %%status%%\r
      @exit /b %%status%%\r
      """;

  private final Path script;
  private final Path errors;
  private final Path output;
  private final Path exit;

  /**
   * Writes the script into a folder. Copying the output delays the output a little, so copying is
   * optional.
   */
  ProgramWrapper(ProcessSpec program, Path folder, boolean copiesOutput) throws IOException {
    script = folder.resolve(SystemUtils.IS_OS_WINDOWS ? "program.cmd" : "program");
    errors = folder.resolve("program-errors");
    output = folder.resolve("program-output");
    exit = folder.resolve("program-exit");
    Files.writeString(
        script,
        SystemUtils.IS_OS_WINDOWS
            ? WINDOWS_SCRIPT.formatted(
                errors,
                program.folder(),
                program.words().stream()
                    .map(word -> '"' + word.replace("%", "%%") + '"')
                    .collect(joining(" ")),
                exit)
            : SHELL_SCRIPT.formatted(
                quoted(errors),
                quoted(program.folder().toPath()),
                Commands.quoted(program.words()),
                quoted(exit),
                copiesOutput ? "| copy " + quoted(output) + " 3>&- 4>&1" : "",
                STARTS,
                ENDED));
  }

  private static String quoted(Path path) {
    return Commands.quoted(List.of(path.toString()));
  }

  /**
   * The words that start the script. Some systems forbid executing a file in a temporary folder;
   * there the script is passed to {@code sh}.
   */
  List<String> command() {
    return script.toFile().setExecutable(true) && Files.isExecutable(script)
        ? List.of(script.toString())
        : List.of("sh", script.toString());
  }

  /** The files that the program prints to. */
  List<File> files() {
    return List.of(errors.toFile(), output.toFile());
  }

  boolean wasStarted() {
    return Files.exists(errors);
  }

  String errors() throws IOException {
    return wasStarted() ? Excerpt.of(Files.newInputStream(errors)) : "";
  }

  /** The program's standard output, if it was copied. */
  Optional<String> output() throws IOException {
    if (!Files.exists(output)) {
      return Optional.empty();
    }
    try (InputStream stream = Files.newInputStream(output)) {
      return Optional.of(Bytes.toText(stream.readNBytes(ProcessSpec.MAX_OUTPUT_BYTES)));
    }
  }

  /**
   * The exit value of the program, if the program failed by itself. A failure after the tester's
   * last message does not count, because the program then failed only because the tester had ended.
   */
  Optional<Integer> failure(String testerErrors) throws IOException {
    String value = Files.exists(exit) ? Files.readString(exit).strip() : "";
    int ended = testerErrors.lastIndexOf(ENDED);
    boolean testerWasFirst =
        testerErrors.contains(STARTS)
            && !ownErrors(testerErrors).isBlank()
            && (ended < 0 || testerErrors.substring(ended + ENDED.length()).isBlank());
    return value.isEmpty() || testerWasFirst
        ? Optional.empty()
        : Optional.of(Integer.parseInt(value)).filter(code -> code != 0 && code != BROKEN_PIPE);
  }

  /** What the tester printed on standard error after it had started the program. */
  static String ownErrors(String testerErrors) {
    return withoutMarks(testerErrors.substring(Math.max(0, testerErrors.indexOf(STARTS))));
  }

  static String withoutMarks(String text) {
    return text.replace(STARTS + "\n", "").replace(ENDED + "\n", "");
  }
}
