package dev.gauntlet.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Solver;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.divisor.DivisorDomain;
import dev.gauntlet.plugin.Registry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The solver reference is what the declarations say. {@code -Dgauntlet.rewrite} writes it anew. */
class ReferencePageTest {
  private static final Path PAGE = Path.of("docs/solvers.md");
  private static final String HEAD =
      """
      # Solver reference

      Generated from the option declarations by `ReferencePageTest`; `gauntlet list DOMAIN` prints the
      same. A solver takes its options as `--solver NAME:KEY=VALUE,...`, and a domain and its generator
      as `--with KEY=VALUE`.
      """;

  private final Registry registry = new Registry();

  @Test
  void thePageIsUpToDate() throws IOException {
    String page =
        HEAD
            + registry.domains().stream()
                .filter(domain -> !(domain instanceof DivisorDomain))
                .map(this::chapter)
                .collect(joining());
    if (Boolean.getBoolean("gauntlet.rewrite")) {
      Files.writeString(PAGE, page);
    }
    assertThat(PAGE)
        .content(UTF_8)
        .as("mvn test -Dtest=ReferencePageTest -Dgauntlet.rewrite mends it")
        .isEqualToNormalizingNewlines(page);
  }

  private String chapter(Domain<?, ?> domain) {
    StringBuilder solvers = new StringBuilder();
    Map<List<String>, List<String>> owners = new LinkedHashMap<>();
    declare(owners, "the domain", domain.parameters());
    for (Solver<?, ?> solver : registry.solvers(domain)) {
      solvers.append(row(Stream.of("`" + solver.name() + "`", solver.description())));
      declare(owners, "`" + solver.name() + "`", solver.parameters());
    }
    Capabilities.of(domain)
        .generator()
        .ifPresent(generator -> declare(owners, "the generator", generator.parameters()));
    return "\n## `%s`\n\n%s\n".formatted(domain.name(), domain.description())
        + (solvers.isEmpty() ? "" : "\n| Solver | What it does |\n| --- | --- |\n" + solvers)
        + "\n| Of | Option | Values | Default | Meaning |\n| --- | --- | --- | --- | --- |\n"
        + owners.entrySet().stream()
            .map(
                option ->
                    row(
                        Stream.concat(
                            Stream.of(String.join(", ", option.getValue())),
                            option.getKey().stream())))
            .collect(joining());
  }

  /** Options that read alike share a row. */
  private static void declare(
      Map<List<String>, List<String>> owners, String owner, List<Parameter<?>> parameters) {
    for (Parameter<?> parameter : parameters) {
      List<String> cells =
          List.of(
              "`" + parameter.name() + "`",
              parameter.range().replace("|", ", "),
              parameter
                  .defaultValue()
                  .map(
                      value -> value instanceof Boolean on ? (on ? "on" : "off") : value.toString())
                  .orElse(""),
              parameter.description());
      owners.computeIfAbsent(cells, any -> new ArrayList<>()).add(owner);
    }
  }

  private static String row(Stream<String> cells) {
    return cells
        .map(cell -> cell.replaceAll("[\\\\|*]", "\\\\$0"))
        .collect(joining(" | ", "| ", " |\n"));
  }
}
