package dev.gauntlet.cli;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Solver;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.catalogue.PublicSet;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Writes the completion script for bash and zsh. The build runs this class. */
public final class Completion {
  private Completion() {}

  /** The only argument is the file to write. */
  public static void main(String[] arguments) throws IOException {
    Files.writeString(Path.of(arguments[0]), script());
  }

  static String script() {
    Map<String, List<String>> values = values();
    CommandLine gauntlet = Gauntlet.parser();
    CommandSpec outline = outline(gauntlet.getCommandSpec(), values);
    gauntlet
        .getSubcommands()
        .forEach(
            (name, command) ->
                outline.addSubcommand(name, outline(command.getCommandSpec(), values)));
    return AutoComplete.bash("gauntlet", new CommandLine(outline));
  }

  /**
   * The values to offer, by the name of a flag or the label of an argument. For all other flags and
   * arguments, the shell offers file names.
   */
  private static Map<String, List<String>> values() {
    Registry registry = new Registry();
    Catalogue catalogue = new Catalogue();
    List<String> domains = registry.domains().stream().map(Domain::name).toList();
    List<String> solvers =
        registry.domains().stream()
            .flatMap(domain -> registry.solvers(domain).stream().map(Solver::name))
            .distinct()
            .toList();
    return Map.of(
        "--" + Setting.DOMAIN,
        domains,
        "--" + Setting.PROBLEMS,
        catalogue.setNames(),
        "--" + Setting.SOLVER,
        solvers,
        "DOMAIN",
        domains,
        "EXPERIMENT",
        catalogue.experiments().stream().map(Catalogue.Entry::name).toList(),
        "SET",
        catalogue.publicSets().stream().map(PublicSet::name).toList());
  }

  /** A command's flags and arguments, with values to offer. */
  private static CommandSpec outline(CommandSpec command, Map<String, List<String>> values) {
    CommandSpec outline = CommandSpec.create().name(command.name());
    for (OptionSpec option : command.options()) {
      outline.addOption(
          OptionSpec.builder(option.names())
              .type(option.arity().max() == 0 ? boolean.class : String.class)
              .paramLabel(option.longestName())
              .hidden(option.hidden())
              .completionCandidates(values.get(option.longestName()))
              .build());
    }
    for (PositionalParamSpec argument : command.positionalParameters()) {
      Optional.ofNullable(values.get(argument.paramLabel()))
          .map(names -> argument.toBuilder().completionCandidates(names).build())
          .ifPresent(outline::addPositional);
    }
    return outline;
  }
}
