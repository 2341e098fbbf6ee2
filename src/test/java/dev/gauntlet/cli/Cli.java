package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Runs a command in this JVM, as a user would type it, and keeps what it printed. */
public record Cli(int code, String out, String err) {
  /** Splits at spaces. A path given after the text takes the place of the next {@code %s}. */
  public static Cli run(String command, Object... values) {
    Iterator<Object> next = List.of(values).iterator();
    String[] arguments =
        Stream.of(command.split(" ", -1))
            .map(word -> word.contains("%s") ? word.replace("%s", next.next().toString()) : word)
            .toArray(String[]::new);
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code = Gauntlet.execute(new PrintWriter(out), new PrintWriter(err), arguments);
    return new Cli(code, out.toString(), err.toString());
  }

  /** Runs a command that must succeed, and returns its standard output. */
  public static String ok(String command, Object... values) {
    Cli ran = run(command, values);
    assertThat(ran.code).as(ran.err + ran.out).isZero();
    return ran.out;
  }

  /** Runs a command that must be refused as bad input, and returns the message. */
  public static String refused(String command, Object... values) {
    Cli ran = run(command, values);
    assertThat(ran.code).as(ran.err + ran.out).isEqualTo(2);
    assertThat(ran.err).doesNotContain("\tat ");
    return ran.err;
  }

  /** The rows of a CSV file, each by heading. */
  public static List<Map<String, String>> rows(Path file) throws IOException {
    try (CSVParser parser =
        CSVParser.parse(file, UTF_8, CSVFormat.RFC4180.builder().setHeader().get())) {
      return parser.stream().map(CSVRecord::toMap).toList();
    }
  }
}
