package dev.gauntlet.experiment;

import dev.gauntlet.api.Options;
import java.util.Map;
import java.util.Optional;

/**
 * A solver or an outside program, with one choice of options and limits.
 *
 * @param label what the results call it
 * @param solver the name of the solver; empty for a program
 * @param options the options that the user gave
 * @param program the program, if it is one
 * @param limits what each run may use
 * @param definition all that shapes its results, by name; a resume must find it unchanged
 */
public record Contender(
    String label,
    String solver,
    Options options,
    Optional<Program> program,
    Limits limits,
    Map<String, String> definition) {
  public boolean isProgram() {
    return program.isPresent();
  }
}
