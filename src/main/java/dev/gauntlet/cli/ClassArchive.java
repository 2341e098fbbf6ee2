package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.process.ChildJvm;
import dev.gauntlet.text.ClassPath;
import dev.gauntlet.text.TempFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Builds the archive for class-data sharing, from which the harness, its workers and its
 * supervisors start in about half the time. The Unix launcher runs this class once for each jar and
 * Java. A small experiment is run, and every class that its JVMs load goes into the archive.
 */
public final class ClassArchive {
  private static final String EXPERIMENT_FILE = "training.toml";
  private static final String EXPERIMENT =
      """
      time-limit = "1s"
      jobs = 1

      [[batch]]
      domain = "scored"
      problems = "in"
      with = { scorer = "sed s/^/Score=/ {output}" }
      build = "true"
      program = ["a=cat", "b=echo {seed}"]

      [[batch]]
      problems = "slide/graded"
      only = "1-2"
      solver = "ida-star:heuristic=manhattan"
      """;

  private ClassArchive() {}

  /** The only argument is the archive to write. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path archive = Path.of(arguments[0]).toAbsolutePath();
    try (TempFolder scratch = new TempFolder(requireNonNull(archive.getParent()))) {
      Path folder = scratch.path();
      Files.writeString(folder.resolve(EXPERIMENT_FILE), EXPERIMENT);
      Path inputs = Files.createDirectory(folder.resolve("in"));
      Files.writeString(inputs.resolve("0000.txt"), "1\n");
      Files.writeString(inputs.resolve("0001.txt"), "2\n");

      Path lists = Files.createDirectory(folder.resolve("lists"));
      String listing = "-XX:DumpLoadedClassList=" + lists.resolve("%p");
      java(
          folder,
          listing,
          "-D" + ChildJvm.INHERITED_OPTION + "=" + listing,
          Training.class.getName());

      Files.write(folder.resolve("classes"), union(lists));
      java(
          folder, "-Xshare:dump", "-XX:SharedClassListFile=classes", "-XX:SharedArchiveFile=draft");
      Files.move(folder.resolve("draft"), archive, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Joins the class lists of several JVMs. Each JVM numbers its classes in its own way. */
  private static Set<String> union(Path lists) throws IOException {
    Set<String> lines = new LinkedHashSet<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(lists)) {
      for (Path list : files) {
        Files.readAllLines(list).stream()
            .filter(line -> !line.contains(" source: "))
            .forEach(line -> lines.add(line.replaceFirst(" id: \\d*$", "")));
      }
    }
    return lines;
  }

  private static void java(Path folder, String... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                ChildJvm.java(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                ClassPath.text()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile()).inheritIO();
    ChildJvm.hideOptions(builder);
    if (builder.start().waitFor() != 0) {
      throw new IOException("failed: " + command);
    }
  }

  /** The commands whose classes are archived. The second run is compared with the first. */
  public static final class Training {
    private static final String[] QUICK_RUN = {
      "run",
      "--domain=scored",
      "--problems=in",
      "--with=scorer=sed s/^/Score=/ {output}",
      "--program=a=cat in/0000.txt",
      "--only=1",
      "--no-report"
    };

    private Training() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) {
      System.setProperty("java.awt.headless", "true");
      PrintWriter out = new PrintWriter(System.out, true, UTF_8);
      HeadStart.begin();
      Gauntlet.execute(out, out, QUICK_RUN);
      Gauntlet.execute(out, out, QUICK_RUN);
      System.exit(Gauntlet.execute(out, out, "run", EXPERIMENT_FILE));
    }
  }
}
