package dev.gauntlet.domain.qubo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsTest {
  private final QuboDomain domain = new QuboDomain();

  private ProblemSet<Qubo> read(String name, String text, String options) {
    return domain.read(TextFile.of(name, text.replace(';', '\n')), Trials.options(options));
  }

  @Test
  void everyPublishedAssignmentGivesItsValue() throws IOException {
    Path data = SharedData.file("qubo");
    Map<String, Qubo> byName = new HashMap<>();
    for (String folder : List.of("gset", "orlib", "qbsolv", "dimod")) {
      try (Stream<Path> files = Files.list(data.resolve(folder))) {
        files.forEach(
            file ->
                domain
                    .read(
                        TextFile.at(file),
                        Trials.options(file.endsWith("coo_qubo.qubo") ? "format=coo" : ""))
                    .problems()
                    .forEach(problem -> byName.put(problem.name(), problem.instance())));
      }
    }

    assertThat(Cli.rows(data.resolve("solutions.csv")))
        .hasSize(63)
        .allSatisfy(
            row ->
                assertThat(
                        domain.judge(
                            byName.get(row.get("instance").replaceFirst("\\.\\w+$", "")),
                            row.get("bits")))
                    .as(row.get("instance"))
                    .isEqualTo(Verdict.valid(Double.parseDouble(row.get("value")))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      g        | 3 2;1 2 1;2 3 -4                            |              | 100 | 1    | Max-Cut graph, numbered from 1; maximised
      g        | 3 2;1 2 1;2 3 -4                            | sense=min    | 010 | -3   | minimised
      g        | 2 2;1 2 1;2 1 1                             |              | 10  | 2    | added up
      b        | 1;2 2;1 1 5;1 2 3                           |              | 11  | 11   | OR-Library
      b.sparse | 2 2;1 1 5;1 2 3                             |              | 11  | 11   | counted twice; minimised
      b        | 2 2;1 1 5;1 2 3                             | format=bqp   | 11  | 11   | maximised
      q        | c x;p qubo 0 2 1 1;0 0 0.1;c y;0 1 0.2      |              | 11  | 0.3  | qbsolv
      c        | # vartype=SPIN;0 0 2;0 1 1e1;0 1 1          |              | 01  | -13  | are spin
      c        | 0 0 2;0 1 1                                 | vartype=spin | 01  | -3   | are spin
      c        | # vartype=BINARY;# offset=7;# sense=max;1 1 2 |            | 01  | 9    | maximised
      """)
  void aFileIsReadByItsFormatsConventions(
      String name, String text, String options, String bits, double value, String note) {
    ProblemSet<Qubo> set = read(name, text, options == null ? "" : options);

    assertThat(domain.judge(set.problems().get(0).instance(), bits))
        .isEqualTo(Verdict.valid(value));
    assertThat(set.notes()).anyMatch(each -> each.contains(note));
  }

  @Test
  void aJsonModelKeepsItsLabelsAndOffset() {
    Qubo qubo =
        read(
                "m.json",
                """
        {"variable_labels": ["b", "a"], "variable_type": "SPIN", "offset": 1.5, "info": {"x": [1]},
         "linear_biases": [1, 2], "quadratic_biases": [4], "quadratic_head": [1], "quadratic_tail": [0]}
        """,
                "")
            .problems()
            .get(0)
            .instance();

    assertThat(domain.judge(qubo, "01")).isEqualTo(Verdict.valid(1.5 - 1 + 2 - 4));
    assertThat(domain.drawFrames(qubo, "01").get(0)).contains("set to 1: a");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      3 2;1 2 1;2 3 NaN                  | f:3: 'NaN' is not a number
      3 2;1 2 1;2 4 1                    | f:3: an index must be from 1 to 3
      3 2;0 2 1;2 3 1                    | f:2: an index must be from 1 to 3
      3 3;1 2 1;2 3 1                    | f:3: the file ends here, before entry 3 of the 3
      3 1;1 2 1;2 3 1                    | f:3: expected the numbers of variables and entries
      3 2;1 2 1;2 3                      | f:3: expected two indices and a weight
      2;2 1;1 1 5                        | f:3: the file ends here, before instance 2 of 2
      2000000000 1;1 2 1                 | f:1: the number of variables must be from 1 to
      2 2;1 2 3;1 1 5                    | f:3: a diagonal entry shows
      0 0 2;0 1 1                        | --with vartype=binary
      p qubo 0 2 1 1;0 0 1;1 1 1         | f:1: the header announces 1 coupler, but the file has 0
      hello                              | f:1: no known format
      {;"linear_biases": [1,;NaN]}       | f:3: 'NaN' is not a number
      {;"linear_biases": [1,             | not valid JSON
      name,types,moves;a,Fier,Fire       | f:2: unknown type 'Fier'. Did you mean 'Fire'?
      name,types,moves;a,Fire Ice Bug,Ice | f:2: expected 1 to 2 type names
      """)
  void aFaultHasItsLineAndCause(String text, String message) {
    assertThatThrownBy(() -> read("f", text, ""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
