package dev.gauntlet.process;

import dev.gauntlet.text.ClassPath;
import dev.gauntlet.text.TempFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Starts the JVMs that work for the harness: workers and supervisors. */
public final class ChildJvm {
  /** The variables that add options to every JVM. They could lift a limit or prevent a start. */
  private static final List<String> OPTION_VARIABLES =
      List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS");

  /** The system property with an option of this JVM that its children are to get too. */
  public static final String INHERITED_OPTION = "gauntlet.inheritedOption";

  private static final String HIDDEN_PREFIX = "GAUNTLET_HIDDEN_";

  /** The exit values of a JVM that was ended by SIGHUP, SIGINT or SIGTERM. */
  private static final Set<Integer> INTERRUPTED_EXITS = Set.of(129, 130, 143);

  private ChildJvm() {}

  /**
   * Prepares a JVM with the same class path as this JVM. The new JVM's garbage collector takes no
   * core from another job.
   */
  public static ProcessBuilder builder(List<String> options, Class<?> main, Path argument) {
    List<String> command = new ArrayList<>();
    command.add(java());
    command.addAll(
        List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "--enable-native-access=ALL-UNNAMED",
            "-Djava.io.tmpdir=" + TempFolder.root().toAbsolutePath()));
    Optional.ofNullable(System.getProperty(INHERITED_OPTION)).ifPresent(command::add);
    command.addAll(options);
    command.addAll(List.of("-cp", ClassPath.text(), main.getName(), argument.toString()));
    ProcessBuilder builder = new ProcessBuilder(command);
    hideOptions(builder);
    return builder;
  }

  /** Keeps the Java options of the user's environment from a JVM that is to be started. */
  public static void hideOptions(ProcessBuilder builder) {
    OPTION_VARIABLES.forEach(name -> rename(builder.environment(), name, HIDDEN_PREFIX + name));
  }

  /** The path of the Java that runs this JVM. */
  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** Restores the Java options of the user's environment for a process that a child JVM starts. */
  static void restoreOptions(ProcessBuilder builder) {
    OPTION_VARIABLES.stream()
        .filter(name -> System.getenv(HIDDEN_PREFIX + name) != null)
        .forEach(name -> rename(builder.environment(), HIDDEN_PREFIX + name, name));
  }

  private static void rename(Map<String, String> environment, String from, String to) {
    String value = environment.remove(from);
    if (value != null) {
      environment.put(to, value);
    }
  }

  /** Describes how a JVM ended after its connection broke, as in "exit code 7". */
  public static String howItEnded(Process jvm) {
    if (!Processes.awaitExit(jvm, 1)) {
      return "a broken connection";
    }
    if (INTERRUPTED_EXITS.contains(jvm.exitValue())) {
      Signals.awaitShutdown();
    }
    return ExitStatus.of(jvm.exitValue());
  }
}
