package dev.gauntlet.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private static final Column NAME = Column.of("name");
  private static final Column BEST = Column.of("best_known", "value");

  private static List<String> read(String text) {
    List<String> rows = new ArrayList<>();
    Table.read(
        TextFile.of("t.csv", text),
        List.of(NAME, BEST),
        row -> rows.add(row.text(NAME) + "=" + row.number(BEST)));
    return rows;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,value\na,1.5\nb,2000\n",
        "\uFEFFname,value\r\na,1.5\r\nb,2000",
        "name;value\na;1,5\nb;2000\n",
        "name\tnote\tvalue\na\t\t1,5\nb\t\t2000\n",
        "name,value\na,\"1,5\"\nb,2 000\n",
        "sep=;\nname;value\na;1.5\nb;2e3\n",
        "\"Scores, 2011\n\n,,\nname,value,\na,1.5,\n,,\n\nb,2000,\n",
        "Best Known , Note, NAME\n 1.5 ,\"x,\ny\", \"a\"\n2000,,b\n",
        "value,name,best-known\n9,a,1.5\n9,b,2000\n",
        "name;value\na;1,5\nb;2.000\n",
        "name;value\na;1.5\nb;2,000\n",
        "name,value\na,1.5\nb,\"2,000\"\n"
      })
  void givesTheSameRowsHoweverTheTableWasSaved(String text) {
    assertThat(read(text)).containsExactly("a=1.5", "b=2000.0");
  }

  static Stream<Arguments> threeDigitsAfterAMark() {
    return Stream.of(
        Arguments.of("name,value\na,1.234\n", 1.234),
        Arguments.of("name\tvalue\na\t1.234\n", 1.234),
        Arguments.of("name;value\na;1,234\n", 1.234),
        Arguments.of("name;value\na;1.234\nb;0.125\n", 1.234),
        Arguments.of("name\tvalue\na\t1,234\nb\t0,125\n", 1.234),
        Arguments.of("name;value\na;1.234\nb;1.234.567\n", 1234.0),
        Arguments.of("name,value,seeds\na,1.234,\"1,2\"\n", 1.234));
  }

  @ParameterizedTest
  @MethodSource("threeDigitsAfterAMark")
  void theRestOfTheColumnSettlesWhatAMarkMeans(String text, double value) {
    assertThat(read(text)).first().isEqualTo("a=" + value);
  }

  @Test
  void aMissingCellIsUnknown() {
    assertThat(read("name,value\na,\nb\n")).containsExactly("a=NaN", "b=NaN");
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of("a,1\n", "1: found no header with these columns: name; best_known or value"),
        Arguments.of("name,value,Value\n", "1: two columns are called 'Value'"),
        Arguments.of("title\nname,value\n\na,1,5\n", "4: this row has 3 cells, the header 2"),
        Arguments.of("name,value\n\"a\nb\",1\nc,x\n", "4: 'x' is not a number"),
        Arguments.of("name,value\na,1\n\"b,2\n", "3: a quoted cell is not closed properly"),
        Arguments.of(
            "name,value\na,\"1,234\"\n", "2: '1,234' may mean 1234 or 1.234; write one of those"),
        Arguments.of(
            "name;value\na;11.624\n", "2: '11.624' may mean 11624 or 11,624; write one of those"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultGetsFileLineAndCause(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessage("t.csv:" + message);
  }
}
