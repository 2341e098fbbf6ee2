package dev.gauntlet.domain.qubo;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Line;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TextFile;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A Pokémon type. The chart is the game's, as Sho K. Nakamura (Jij) tabulates it.
 *
 * @param index its place in the chart
 * @param name its English name
 * @param japanese its Japanese name
 * @param damage the multiplier of its attacks on each type, by index
 */
record Type(int index, String name, String japanese, List<Double> damage) {
  static final List<Type> ALL = load();

  /** The names in kanji that players use beside the game's own. */
  private static final Map<String, String> KANJI =
      Map.ofEntries(
          Map.entry("炎", "Fire"),
          Map.entry("水", "Water"),
          Map.entry("電気", "Electric"),
          Map.entry("草", "Grass"),
          Map.entry("氷", "Ice"),
          Map.entry("格闘", "Fighting"),
          Map.entry("毒", "Poison"),
          Map.entry("地面", "Ground"),
          Map.entry("飛行", "Flying"),
          Map.entry("虫", "Bug"),
          Map.entry("岩", "Rock"),
          Map.entry("悪", "Dark"),
          Map.entry("鋼", "Steel"));

  private static List<Type> load() {
    List<Type> types = new ArrayList<>();
    for (Line line :
        new TextFile("types.txt", () -> requireNonNull(Type.class.getResourceAsStream("types.txt")))
            .lines()
            .toList()) {
      List<String> words = line.words();
      int last = words.size() - 1;
      types.add(
          new Type(
              types.size(),
              words.get(0),
              words.get(last),
              words.subList(1, last).stream().map(Double::valueOf).toList()));
    }
    return List.copyOf(types);
  }

  /** The type with this name: English in either case, or Japanese in either kana or in kanji. */
  static Type called(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC);
    return ALL.stream()
        .filter(type -> inHiragana(type.japanese).equals(inHiragana(plain)))
        .findFirst()
        .orElseGet(() -> Names.find("type", KANJI.getOrDefault(plain, plain), ALL, Type::name));
  }

  private static String inHiragana(String text) {
    int[] letters =
        text.codePoints()
            .map(letter -> letter >= 'ァ' && letter <= 'ヶ' ? letter - ('ァ' - 'ぁ') : letter)
            .toArray();
    return new String(letters, 0, letters.length);
  }

  double against(Type defender) {
    return damage.get(defender.index);
  }

  @Override
  public String toString() {
    return name;
  }
}
