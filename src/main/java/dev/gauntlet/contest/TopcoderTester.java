package dev.gauntlet.contest;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.io.FilenameUtils;

/**
 * The tester of a Topcoder Marathon Match. It makes each case from a seed, starts the program, and
 * prints {@code Score = -1} for a failure.
 *
 * @param jar its file, relative to the contest folder
 * @param sense which way its scores get better, if its code shows that
 */
record TopcoderTester(Path jar, Optional<Sense> sense) {
  private static final Pattern NAME = Pattern.compile("(?i).*(tester|vis)\\.jar");

  /** The bytecode of a method {@code isMaximize} that returns a constant. */
  private static final Pattern IS_MAXIMIZE =
      Pattern.compile("boolean isMaximize\\(\\);\\s+Code:\\s+0: iconst_([01])\\s+1: ireturn");

  static Optional<TopcoderTester> in(ContestFolder folder) throws IOException {
    Optional<Path> jar =
        Stream.of("", "tester", "tools")
            .flatMap(folder::filesIn)
            .filter(file -> NAME.matcher(file.toString()).matches())
            .findFirst();
    return jar.isEmpty()
        ? Optional.empty()
        : Optional.of(new TopcoderTester(jar.get(), senseOf(folder.resolve(jar.get()))));
  }

  /** Reads the main class with javap, so that none of its code runs. */
  private static Optional<Sense> senseOf(Path jar) throws IOException {
    Optional<String> mainClass;
    try (JarFile file = new JarFile(jar.toFile())) {
      mainClass =
          Optional.ofNullable(file.getManifest())
              .map(manifest -> manifest.getMainAttributes().getValue("Main-Class"));
    } catch (ZipException e) {
      throw new InputException("this is no jar file").at(jar.toString());
    }
    StringWriter bytecode = new StringWriter();
    PrintWriter printer = new PrintWriter(bytecode, true);
    mainClass.ifPresent(
        name ->
            ToolProvider.findFirst("javap")
                .ifPresent(
                    javap -> javap.run(printer, printer, "-p", "-c", "-cp", jar.toString(), name)));
    return IS_MAXIMIZE
        .matcher(bytecode.toString())
        .results()
        .findFirst()
        .map(match -> match.group(1).equals("1") ? Sense.MAX : Sense.MIN);
  }

  /**
   * The input file of a case holds only its seed. The tester saves what the program reads and
   * prints.
   */
  String command() {
    return new Recipe(
            List.of(), List.of("java", "-jar", FilenameUtils.separatorsToUnix(jar.toString())))
        .commandWith("-novis -saveSolInput -saveSolOutput -seed {input_text} -exec");
  }
}
