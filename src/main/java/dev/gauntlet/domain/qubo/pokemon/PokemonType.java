package dev.gauntlet.domain.qubo.pokemon;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Line;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TextFile;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A Pokémon type, with its row of the game's type chart as Sho K. Nakamura (Jij) tabulates it.
 *
 * @param index its row and column in the type chart
 * @param name its English name
 * @param japanese its Japanese name
 * @param damage the multiplier of its attacks on each type, by index
 */
public record PokemonType(int index, String name, String japanese, List<Double> damage) {
  public static final List<PokemonType> ALL = load();

  /** The kanji names that players use for some types. The game itself uses kana. */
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

  private static List<PokemonType> load() {
    List<PokemonType> types = new ArrayList<>();
    for (Line line :
        new TextFile(
                "types.txt",
                () -> requireNonNull(PokemonType.class.getResourceAsStream("types.txt")))
            .lines()
            .toList()) {
      List<String> words = line.words();
      int last = words.size() - 1;
      types.add(
          new PokemonType(
              types.size(),
              words.get(0),
              words.get(last),
              words.subList(1, last).stream().map(Double::valueOf).toList()));
    }
    return List.copyOf(types);
  }

  /**
   * Finds a type by its English name in any case, or by its Japanese name in hiragana, katakana or
   * kanji.
   */
  public static PokemonType named(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFKC);
    return ALL.stream()
        .filter(type -> inHiragana(type.japanese).equals(inHiragana(plain)))
        .findFirst()
        .orElseGet(
            () -> Names.find("type", KANJI.getOrDefault(plain, plain), ALL, PokemonType::name));
  }

  private static String inHiragana(String text) {
    int[] letters =
        text.codePoints()
            .map(letter -> letter >= 'ァ' && letter <= 'ヶ' ? letter - ('ァ' - 'ぁ') : letter)
            .toArray();
    return new String(letters, 0, letters.length);
  }

  public double against(PokemonType defender) {
    return damage.get(defender.index);
  }

  @Override
  public String toString() {
    return name;
  }
}
