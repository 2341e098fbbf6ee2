package dev.gauntlet.fuzz;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.experiment.plan.ExperimentFiles;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.AnswerFile;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetLoader;
import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import dev.gauntlet.text.Table;
import dev.gauntlet.text.TextFile;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Jazzer's target. Whatever the bytes, a parser returns or throws {@link InputException}; a judge
 * returns.
 */
public final class Parsers {
  private static final Registry REGISTRY = new Registry();
  private static final List<String> DOMAINS =
      List.of("slide", "qubo", "uttt", "wordle", "grid", "chase");
  private static final List<InstanceSet<?>> SETS =
      Stream.of(
              "slide/graded",
              "qubo/small",
              "uttt/endgames",
              "wordle/small",
              "grid/rooms",
              "chase/arena")
          .<InstanceSet<?>>map(
              name ->
                  new SetLoader(REGISTRY)
                      .load(
                          new Settings(
                              Map.of(
                                  Setting.PROBLEMS,
                                  List.of(SettingValue.ofFlag(Setting.PROBLEMS, name)))))
                      .get(0))
          .toList();

  private static final int PARSERS = 11 + DamagedFolder.FILES.size();
  private static final DamagedFolder FOLDER = new DamagedFolder();

  private Parsers() {}

  /** Has the sets read before the first input's clock starts. */
  public static void fuzzerInitialize() {
    Objects.requireNonNull(SETS);
  }

  /** The first byte picks the parser. */
  public static void fuzzerTestOneInput(byte[] data) {
    if (data.length == 0) {
      return;
    }
    byte[] rest = Arrays.copyOfRange(data, 1, data.length);
    TextFile file = new TextFile("fuzz", () -> new ByteArrayInputStream(rest));
    String text = Bytes.toText(rest);
    int parser = Math.floorMod(data[0] - 'a', PARSERS);
    try {
      switch (parser) {
        case 6 -> SETS.forEach(set -> judge(set, text));
        case 7 -> AnswerFile.read(file, SETS.get(0));
        case 8 ->
            Table.read(file, List.of(Column.of("name")), row -> row.number(Column.of("name")));
        case 9 -> words(text, rest);
        case 10 -> ExperimentFiles.read(file);
        case 11, 12, 13, 14, 15, 16, 17 -> FOLDER.readWith(parser - 11, rest);
        default -> REGISTRY.domain(DOMAINS.get(parser)).read(file, Options.DEFAULTS);
      }
    } catch (InputException e) {
      // A clear refusal is right.
    }
  }

  private static void judge(InstanceSet<?> set, String answer) {
    try {
      set.judge(1, answer);
    } catch (InputException e) {
      throw new IllegalStateException("a judge must give a verdict", e);
    }
  }

  private static void words(String text, byte[] bytes) {
    if (!Arrays.equals(Bytes.fromText(text), bytes)) {
      throw new IllegalStateException("bytes do not survive as text");
    }
    switch (bytes.length % 3) {
      case 0 -> Commands.split(text);
      case 1 -> Quantity.TIME.parse(text);
      default -> Numbers.parse(text, false);
    }
  }
}
