package dev.gauntlet.report.table;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.select.Case;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.analysis.select.TrialFields;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The table of the command {@code cases}. */
public final class CaseTable {
  private static final List<String> FIRST_COLUMNS =
      List.of("name", "solver", "status", "score", "relative", "wall_ms");
  private static final List<String> LAST_COLUMNS = List.of("set", "seed", "message");

  private CaseTable() {}

  /**
   * Writes some cases of an analysis in the order given. In text, a column that tells no cases
   * apart is left out.
   */
  public static void write(
      List<Case> cases, Analysis analysis, TableFormat format, Writer out, Consumer<String> notes)
      throws IOException {
    TrialFields known = new TrialFields(analysis);
    List<Case> all = Case.allOf(analysis);
    List<TrialField> fields =
        Stream.of(
                FIRST_COLUMNS.stream().map(known::find),
                known.all().stream().filter(field -> field.source() == TrialField.Source.FEATURE),
                LAST_COLUMNS.stream()
                    .map(known::find)
                    .filter(
                        field ->
                            format == TableFormat.CSV
                                || (field.source().isMeasured()
                                    ? hasText(field, cases)
                                    : varies(field, all))))
            .flatMap(group -> group)
            .toList();
    RunListing listing = new RunListing(cases, fields, OptionalInt.empty());
    if (format == TableFormat.CSV) {
      listing.writeCsv(out);
    } else {
      String title =
          cases.size() == all.size()
              ? Numbers.counted(all.size(), "case")
              : cases.size() + " of " + Numbers.counted(all.size(), "case");
      out.write(
          format.write(
              List.of(new TitledTables(title, listing.forReader().tables(), List.of(), List.of())),
              notes));
    }
  }

  private static boolean hasText(TrialField field, List<Case> cases) {
    return cases.stream().anyMatch(each -> !field.text(each.solver(), each.trial()).isEmpty());
  }

  private static boolean varies(TrialField field, List<Case> cases) {
    return cases.stream().map(each -> field.text(each.solver(), each.trial())).distinct().count()
        > 1;
  }
}
