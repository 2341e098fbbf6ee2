package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Solver;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.catalogue.PublicSet;
import dev.gauntlet.plugin.DomainTypes;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Quantity;
import java.util.List;
import java.util.Optional;
import org.apache.commons.text.WordUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "list",
    description = "List the domains, sets and experiments; or one domain's solvers and options.",
    footer = "  gauntlet list slide")
final class ListCommand extends Subcommand {
  private static final int WIDTH = 100;

  @Parameters(paramLabel = "DOMAIN", arity = "0..1", description = "The domain to describe.")
  private Optional<String> domain = Optional.empty();

  ListCommand() {
    super(Setting.DOMAIN);
  }

  @Override
  public Integer call() {
    domain
        .or(() -> settings().find(Setting.DOMAIN).map(SettingValue::text))
        .map(registry()::domain)
        .ifPresentOrElse(this::describe, this::overview);
    return 0;
  }

  private void overview() {
    Catalogue catalogue = new Catalogue();
    out().println("Domains, with their solvers ('gauntlet list DOMAIN' gives the options)");
    for (Domain<?, ?> each : registry().domains()) {
      item(2, each.name(), each.description());
      item(4, "Java types", DomainTypes.of(each).toString());
      item(
          4, "solvers", registry().solvers(each).stream().map(Solver::name).collect(joining(", ")));
    }
    out().println("\nBundled sets (--problems NAME)");
    catalogue.sets().forEach(set -> item(2, set.name(), set.description()));
    out().println("\nPublic sets (gauntlet download NAME, then --problems NAME)");
    catalogue
        .publicSets()
        .forEach(set -> item(2, set.name(), set.description() + downloadStatus(set)));
    out().println("\nBundled experiments (gauntlet run NAME)");
    catalogue.experiments().forEach(each -> item(2, each.name(), each.description()));
  }

  private static String downloadStatus(PublicSet set) {
    return set.isDownloaded()
        ? " Downloaded."
        : " " + Quantity.MEMORY.format((double) set.bytes()) + ".";
  }

  private void describe(Domain<?, ?> described) {
    item(0, described.name(), described.description());
    DomainTypes types = DomainTypes.of(described);
    out().println("\nJava types (a plug-in extends BasicSolver<INSTANCE, ANSWER>)");
    item(2, "instance", types.instance().getTypeName());
    item(2, "answer", types.answer().getTypeName());
    options("Options (--with KEY=VALUE)", described.parameters());
    out().println("\nSolvers (--solver NAME:KEY=VALUE,...)");
    for (Solver<?, ?> solver : registry().solvers(described)) {
      item(2, solver.name(), solver.description());
      solver.parameters().forEach(parameter -> option(6, parameter));
    }
    Capabilities.of(described)
        .generator()
        .ifPresent(
            generator ->
                options(
                    "Generator (gauntlet generate " + described.name() + " --with KEY=VALUE)",
                    generator.parameters()));
  }

  private void options(String heading, List<Parameter<?>> parameters) {
    if (!parameters.isEmpty()) {
      out().println("\n" + heading);
      parameters.forEach(parameter -> option(2, parameter));
    }
  }

  private void option(int indent, Parameter<?> parameter) {
    String fallback =
        parameter
            .defaultValue()
            .map(value -> " Default " + (value instanceof Boolean on ? onOrOff(on) : value) + ".")
            .orElse("");
    item(indent, parameter.name() + "=" + parameter.range(), parameter.description() + fallback);
  }

  private static String onOrOff(boolean on) {
    return on ? "on" : "off";
  }

  private void item(int indent, String name, String text) {
    String lineBreak = "\n" + " ".repeat(indent + 2);
    out()
        .println(
            " ".repeat(indent)
                + WordUtils.wrap(name + ": " + text, WIDTH - indent - 2, lineBreak, false));
  }
}
