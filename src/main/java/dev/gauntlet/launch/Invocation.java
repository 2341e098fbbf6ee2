package dev.gauntlet.launch;

import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.settings.Setting;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/**
 * The command that the user typed, and where its progress goes.
 *
 * @param arguments the arguments, with the subcommand's name first
 * @param spelling turns arguments into a whole command line that the user can paste into a shell
 * @param err the stream for progress and notes
 * @param isOnTerminal whether that stream is a terminal
 */
public record Invocation(
    List<String> arguments,
    Function<List<String>, String> spelling,
    PrintWriter err,
    boolean isOnTerminal) {
  /** The flag that sets the rows of a solver aside before the runs begin. */
  public static final String REPLACE = "--replace";

  String commandLine() {
    return spelling.apply(arguments);
  }

  /**
   * The command line that resumes an experiment in its results folder. It replaces nothing again.
   */
  public String resumeLine(Experiment experiment, Path folder) {
    List<String> resume = new ArrayList<>();
    for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.equals(REPLACE)) {
        words.next();
      } else if (!word.startsWith(REPLACE + "=")) {
        resume.add(word);
      }
    }
    if (experiment.out().isEmpty()) {
      resume.addAll(List.of("--" + Setting.OUT, folder.toString()));
    }
    return spelling.apply(resume);
  }
}
