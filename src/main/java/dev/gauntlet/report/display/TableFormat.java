package dev.gauntlet.report.display;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.text.Names;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The formats that {@code table} and {@code compare} write. */
public enum TableFormat {
  TEXT(".txt"),
  CSV(".csv"),
  MARKDOWN(".md"),
  LATEX(".tex");

  private final String ending;

  TableFormat(String ending) {
    this.ending = ending;
  }

  public static TableFormat parse(String name) {
    return Names.find("format", name, List.of(values()), Names::typed);
  }

  /** The format that the ending of a file's name stands for; text for any other ending. */
  public static TableFormat of(Path file) {
    return Stream.of(values())
        .filter(format -> file.toString().toLowerCase(Locale.ROOT).endsWith(format.ending))
        .findFirst()
        .orElse(TEXT);
  }

  /**
   * Writes tables for a reader. In Markdown and LaTeX only the tables are written, so that the
   * result can be included in a document; the remarks and warnings go to {@code notes}.
   */
  public String write(List<TitledTables> parts, Consumer<String> notes) {
    if (this != TEXT) {
      parts.stream()
          .flatMap(part -> Stream.concat(part.remarks().stream(), part.warnings().stream()))
          .distinct()
          .forEach(notes);
    }
    return parts.stream().map(part -> write(part, parts.size() > 1)).collect(joining("\n"));
  }

  private String write(TitledTables part, boolean isOneOfSeveral) {
    return switch (this) {
      case TEXT -> part.text();
      case MARKDOWN ->
          (isOneOfSeveral ? "### " + DisplayTable.escaped(part.title()) + "\n\n" : "")
              + part.tables().stream().map(DisplayTable::markdown).collect(joining("\n"));
      case LATEX ->
          "% "
              + Names.printable(part.title())
              + "\n"
              + part.tables().stream().map(LatexTable::of).collect(joining("\n"));
      case CSV ->
          throw new IllegalStateException(
              "CSV is written from exact values, not from cells in words");
    };
  }
}
