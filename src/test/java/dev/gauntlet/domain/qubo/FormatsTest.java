package dev.gauntlet.domain.qubo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.Budget;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
      g        | 3 2;1 2 1;2 3 -4                            |              | 100 | 1    | read as max-cut
      g        | 3 2;1 2 1;2 3 -4                            | sense=min    | 010 | -3   | minimised
      g        | 2 2;1 2 1;2 1 1                             |              | 10  | 2    | added up
      b        | 1;2 2;1 1 5;1 2 3                           |              | 11  | 11   | OR-Library
      b.sparse | 2 2;1 1 5;1 2 3                             |              | 11  | 11   | read as biq-mac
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
      hello                              | f:1: no format begins with 'hello'
          3 2 x;1 2 1;2 3 1                  | f:1: unexpected 'x'
          2 1;1 2 1e16                       | f:2: '1e16' is too large
          p edge 3 2;e 1 2;n 3 5             | f:3: expected a DIMACS edge
          p edge 3 1;e 1 2;e 2 3             | f:3: the file goes on past
          p edge 2 2;e 1 2 3;e 2 1 4         | has the weight 3 in one direction, but 4 in the other
          1,2,3;4,5,6                        | f:2: the file ends here, before row 3
          1,2;3,4;5,6                        | f:3: the matrix has 2 columns
          1,2,3;4,5;6,7,8                    | f:2: this row has 2 numbers
          1,2,3;4,,6;7,8,9                   | f:2: '' is not a number
          ,2,5;2,1,3;5,3,1                   | f:1: '' is not a number
          NaN,2;2,1                          | f:1: 'NaN' is not a number
          ,a,b;b,1,2;a,3,4                                     | f:2: expected the row with the label 'a'
          0 0 2;0 1 1;1 1 3                  | --with format=dense
          3;0 0 2;0 1 1;1 1 3                | several formats fit
          c offset 1;c offset 2;2 1;1 2 1    | f:2: an earlier comment gives this instance another offset
          %%MatrixMarket matrix coordinate complex general;1 1 0        | f:1: expected '%%MatrixMarket
          %%MatrixMarket matrix coordinate real general;2 3 0           | f:2: the matrix must be square
          %%MatrixMarket matrix coordinate real general;2 2 1;1 1 5     | f:3: a diagonal entry shows
          %%MatrixMarket matrix array real general;2 2;0;1;1            | f:5: the file ends here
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

  /** The optima are worked out by hand. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          2;0 0 -3;1 0 2;1 1 -1                                        |              | 2 | -3
          -3,2,0;2,-1,0;0,0,4                                          |              | 3 | -3
          -3 2 0;2 -1 0;0 0 4                                          | sense=max    | 3 | 4
          -3 -1;-2 -1                                                  |              | 2 | -7
          2;-3 -1;0 -1                                                 |              | 2 | -5
          ,a,b;a,-3,-1;b,-1,-1;,,                                      |              | 2 | -6
          0 0 -2;0 1 1;1 1 -3                                          | format=dense | 3 | -4
          1,5;5,0                                                      | vartype=spin | 2 | -6
          c path;p edge 3 2;e 1 2;e 2 3                                |              | 3 | 2
          created today;p col 3 4;e 1 2;e 2 1;e 3 2 2.5;e 3 3          |              | 3 | 3.5
          created by me;p qubo 0 2 2 1;0 0 -3;1 1 -1;couplers follow;0 1 4 |          | 2 | -3
          c offset : 5.0;p qubo 0 2 2 1;0 0 -3;1 1 -1;0 1 4            | sense=min    | 2 | 2
          p qubo 0 1 1 0;0 0 -3;c constant = -2                        |              | 1 | -5
          `# ObjectiveOffset 10;2 3;1 1 -3;1 2 2;2 2 -1`               | sense=min    | 2 | 7
          c offset 4;i j weight;0 0 -1                                 | vartype=spin | 1 | 3
          %%MatrixMarket matrix coordinate integer symmetric;% a ring;4 4 4;2 1 1;3 2 1;4 3 1;4 1 1 |              | 4 | 4
          %%MatrixMarket matrix coordinate integer symmetric;% a ring;4 4 4;2 1 1;3 2 1;4 3 1;4 1 1 | vartype=spin | 4 | -4
          %%MatrixMarket matrix coordinate pattern general;2 2 3;1 2;2 1;1 1       |                | 2 | 1
          %%MatrixMarket matrix coordinate real symmetric;2 2 2;1 1 -1;2 1 -3      | vartype=binary | 2 | -7
          %%MatrixMarket matrix coordinate real general;2 2 3;1 1 -1;2 1 -3;1 2 -3 | vartype=binary | 2 | -7
          %%MatrixMarket matrix array real symmetric;2 2;-1;-3;0                   | vartype=binary | 2 | -7
          """)
  void aFileHasTheOptimumThatItsAuthorMeant(
      String text, String options, int variables, double optimum) {
    Qubo qubo = read("f", text, options == null ? "" : options).problems().get(0).instance();
    assertThat(qubo.size()).isEqualTo(variables);
    assertThat(Trials.solve(domain, qubo, "exact", Budget.UNLIMITED).score()).isEqualTo(optimum);
  }

  @Test
  void aPointThatMaySeparateThousandsAmongDecimalCommasIsRefused() {
    assertThatThrownBy(
            () -> new QuboDomain().read(TextFile.of("f", "1.250;2\n0;1,5\n"), Options.DEFAULTS))
        .hasMessageContaining("f:1: the file has decimal commas");
  }

  @Test
  void aSpreadsheetWithSemicolonsHasDecimalCommas() {
    Qubo qubo =
        domain
            .read(TextFile.of("f", "sep=;\n-1,125;2\n0;1,5\n"), Options.DEFAULTS)
            .problems()
            .get(0)
            .instance();
    assertThat(domain.judge(qubo, "11")).isEqualTo(Verdict.valid(2.375));
  }

  @Test
  void anOffsetBelongsToTheInstanceBelowIt() {
    assertThat(read("f", "2 1;1 2 2;# offset 10;2 1;1 2 2;2 1;1 2 2", "").problems())
        .map(problem -> domain.judge(problem.instance(), "01"))
        .containsExactly(Verdict.valid(2), Verdict.valid(12), Verdict.valid(2));
  }

  @Test
  void whatIsNotUsedGetsAWarningOrIsRefused() {
    assertThat(read("f", "c scale : 2.0;p qubo 0 1 1 0;0 0 1", "").warnings())
        .singleElement()
        .asString()
        .startsWith("f:1:");
    assertThat(read("f", "c scale : 1.0;p qubo 0 1 1 0;0 0 1", "").warnings()).isEmpty();
    assertThat(read("f", "types,moves,tera;Fire,Ice,Bug", "").warnings())
        .singleElement()
        .asString()
        .contains("tera");
    assertThatThrownBy(() -> read("f", "0 0 1;x 1 2", "format=coo,vartype=spin"))
        .hasMessageStartingWith("f:2: expected two indices");
    assertThatThrownBy(
            () ->
                read(
                    "f",
                    "%%MatrixMarket matrix coordinate real general;2 2 0",
                    "format=coo,vartype=spin"))
        .hasMessageContaining("format=matrix-market");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,type,type2,moves;a,Fire,Rock,Fire Ice",
        "Type 1,Type 2,Move 1,Move 2,Move 3;Fire,Rock,Fire,Ice,"
      })
  void typesAndMovesMayHaveAColumnEach(String text) {
    assertThat(domain.instanceText(read("f", text, "").problems().get(0).instance()))
        .isEqualTo(
            domain.instanceText(
                read("f", "types,moves;Fire Rock,Fire Ice", "").problems().get(0).instance()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"101", "1,-1,1", "[+1 -1 +1]", "1.0e+00\n0.0e+00\n1.0e+00\n", "10\n1"})
  void anAnswerMayBeAListOfNumbers(String answer) {
    assertThat(domain.judge(read("f", "3 2;1 2 1;2 3 1", "").problems().get(0).instance(), answer))
        .isEqualTo(Verdict.valid(2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "10", "1010", "102", "1,0,-1", "1,-1,1", "1 0.5 1", "1 x 1"})
  void anAnswerThatIsNoAssignmentIsInvalid(String answer) {
    assertThat(domain.judge(read("f", "p qubo 0 3 0 0", "").problems().get(0).instance(), answer))
        .isInstanceOf(Verdict.Invalid.class);
  }

  @Test
  void checkReadsAColumnOfNumbersAsOneAnswer(@TempDir Path folder) throws IOException {
    Path graph = Files.writeString(folder.resolve("cut.txt"), "3 2\n1 2 1\n2 3 1\n");
    Path column = Files.writeString(folder.resolve("column.txt"), "1.0e+00\n0.0e+00\n1.0e+00\n");
    assertThat(Cli.ok("check --domain qubo --problems %s --answers %s", graph, column))
        .contains("total score 2");
  }

  @Test
  void aFilePastALimitIsRefusedWithThatLimit() {
    assertThatThrownBy(() -> read("f", "200" + ";5000000 0".repeat(200), ""))
        .hasMessageStartingWith("f:4:")
        .hasMessageContaining("10,000,000 variables");
    assertThatThrownBy(() -> read("f", "2 50000001", "")).hasMessageContaining("50000000");
    assertThatThrownBy(() -> read("f", ("1,".repeat(7001) + ";").repeat(2), ""))
        .hasMessageContaining("7,000 columns");
    assertThatThrownBy(() -> read("f", "types,moves" + ";Fire,Ice".repeat(10_001), ""))
        .hasMessageContaining("10,000 rows");
    String manyLines =
        "# vartype=SPIN" + "\n".repeat(1_000_000) + "0 1 1" + "\n".repeat(50_000_000);
    assertThatThrownBy(() -> domain.read(TextFile.of("f", manyLines), Options.DEFAULTS))
        .hasMessageContaining("50,000,000 lines");
  }
}
