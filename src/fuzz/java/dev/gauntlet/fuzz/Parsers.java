package dev.gauntlet.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.Domain;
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
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import dev.gauntlet.text.Table;
import dev.gauntlet.text.TextFile;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The target for Jazzer. Whatever the bytes are, a parser must return or throw an {@link
 * InputException}, and a judge must return a verdict.
 *
 * <p>The first byte of an input chooses the target, and the rest is its file. The environment
 * variable {@code GAUNTLET_FUZZ} limits the run to one domain, or to one other group of targets.
 */
public final class Parsers {
  private static final Registry REGISTRY = new Registry();

  /** One bundled set of each domain, whose first instance the fuzzed answers are judged on. */
  private static final List<String> SETS =
      List.of(
          "slide/graded",
          "qubo/small",
          "uttt/endgames",
          "wordle/small",
          "grid/rooms",
          "chase/arena");

  /** The options besides {@code format} that lead a reader into other code. */
  private static final Map<String, List<Map<String, String>>> FURTHER_OPTIONS =
      Map.of("slide", List.of(Map.of("width", "4"), Map.of("goal", "blank-last")));

  /** The map that a fuzzed scenario file finds under any name that ends in {@code .map}. */
  private static final String COMPANION_MAP =
      "type octile\nheight 3\nwidth 3\nmap\n...\n.@.\n...\n";

  private static final List<Consumer<byte[]>> TARGETS = chosenTargets();

  private Parsers() {}

  /** Reads the sets before the clock of the first input starts. */
  public static void fuzzerInitialize() {
    System.err.println("Fuzzing " + TARGETS.size() + " targets");
  }

  /** Runs the target that the first byte chooses. */
  public static void fuzzerTestOneInput(byte[] data) {
    if (data.length > 0) {
      byte[] bytes = Arrays.copyOfRange(data, 1, data.length);
      allowRefusal(() -> TARGETS.get(Math.floorMod(data[0] - 'a', TARGETS.size())).accept(bytes));
    }
  }

  private static List<Consumer<byte[]>> chosenTargets() {
    Map<String, List<Consumer<byte[]>>> groups = new LinkedHashMap<>();
    List<InstanceSet<?>> sets = SETS.stream().<InstanceSet<?>>map(Parsers::load).toList();
    for (InstanceSet<?> set : sets) {
      List<Options> options = optionsOf(set.domain());
      groups.put(
          set.domain().name(),
          List.of(
              bytes -> {
                options.forEach(each -> allowRefusal(() -> set.domain().read(file(bytes), each)));
                judge(set, Bytes.toText(bytes));
              }));
    }
    Column name = Column.of("name");
    groups.put("answers", List.of(bytes -> AnswerFile.read(file(bytes), sets.get(0))));
    groups.put(
        "text",
        List.of(
            bytes -> Table.read(file(bytes), List.of(name), row -> row.number(name)),
            Parsers::parseValue));
    groups.put("experiment", List.of(bytes -> ExperimentFiles.read(file(bytes))));
    DamagedFolder folder = new DamagedFolder();
    groups.put(
        "results",
        IntStream.range(0, DamagedFolder.FILES.size())
            .<Consumer<byte[]>>mapToObj(index -> bytes -> folder.readWith(index, bytes))
            .toList());
    String chosen = System.getenv().getOrDefault("GAUNTLET_FUZZ", "");
    return chosen.isEmpty()
        ? groups.values().stream().flatMap(List::stream).toList()
        : Names.find("group", chosen, List.copyOf(groups.entrySet()), Map.Entry::getKey).getValue();
  }

  private static InstanceSet<?> load(String name) {
    Settings settings =
        new Settings(
            Map.of(Setting.PROBLEMS, List.of(SettingValue.ofFlag(Setting.PROBLEMS, name))));
    return new SetLoader(REGISTRY).load(settings).get(0);
  }

  /** Returns the default options, and options that name each format of the domain. */
  private static List<Options> optionsOf(Domain<?, ?> domain) {
    List<Options> options = new ArrayList<>(List.of(Options.DEFAULTS));
    domain.parameters().stream()
        .filter(parameter -> parameter.name().equals("format"))
        .flatMap(parameter -> Stream.of(parameter.range().split("\\|")))
        .forEach(format -> options.add(new Options(Map.of("format", format))));
    FURTHER_OPTIONS
        .getOrDefault(domain.name(), List.of())
        .forEach(each -> options.add(new Options(each)));
    return options;
  }

  private static TextFile file(byte[] bytes) {
    TextFile.Opener map = () -> new ByteArrayInputStream(COMPANION_MAP.getBytes(UTF_8));
    return new TextFile(
        "fuzz",
        () -> new ByteArrayInputStream(bytes),
        path -> Optional.of(map).filter(found -> path.endsWith(".map")));
  }

  private static void allowRefusal(Runnable parser) {
    try {
      parser.run();
    } catch (InputException e) {
      // A refusal is a correct result.
    }
  }

  private static void judge(InstanceSet<?> set, String answer) {
    try {
      set.judge(1, answer);
    } catch (InputException e) {
      throw new IllegalStateException("a judge must give a verdict", e);
    }
  }

  private static void parseValue(byte[] bytes) {
    String text = Bytes.toText(bytes);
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
