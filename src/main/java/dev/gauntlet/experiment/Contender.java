package dev.gauntlet.experiment;

import dev.gauntlet.api.Options;
import java.util.List;
import java.util.Map;

/**
 * A solver or an outside program, with one choice of options and limits.
 *
 * @param label what the results call it
 * @param solver the name of the solver; empty for a program
 * @param options the options that the user gave
 * @param command the words that start a program; empty for a solver
 * @param limits what each run may use
 * @param definition all that shapes its results, by name; a resume must find it unchanged
 */
public record Contender(
    String label,
    String solver,
    Options options,
    List<String> command,
    Limits limits,
    Map<String, String> definition) {
  public boolean isProgram() {
    return !command.isEmpty();
  }
}
