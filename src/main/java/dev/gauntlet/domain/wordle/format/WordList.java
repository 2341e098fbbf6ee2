package dev.gauntlet.domain.wordle.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A list of different words of equal length, which checks each word as it is added. */
public final class WordList {
  static final int MAX_WORDS = 50_000;

  /** The limit on the lines of a file, and on its words with repeats counted. */
  static final int MAX_ITEMS = 1_000_000;

  private static final int MIN_LETTERS = 3;
  private static final int MAX_LETTERS = 8;
  private static final Pattern ONLY_LETTERS = Pattern.compile("[\\p{L}\\p{M}]+");

  /** The characters that files and answers use for their own structure, and the invisible ones. */
  private static final Pattern RESERVED = Pattern.compile("[,;\"'#\\[\\]{}\\p{Z}\\p{C}]");

  private final Set<String> words = new LinkedHashSet<>();
  private OptionalInt letters;
  private int repeats;
  private String firstRepeat = "";
  private @Nullable String firstOfOnlyLetters;
  private @Nullable String firstWithoutLetters;

  /** Starts a list. If no length is given, the first word sets it. */
  WordList(OptionalInt letters) {
    this.letters = letters;
  }

  /** Returns the form in which words are compared: Unicode's NFKC, in lower case. */
  public static String normalise(String word) {
    int[] letters =
        Normalizer.normalize(word.strip(), Normalizer.Form.NFKC)
            .codePoints()
            .map(
                letter ->
                    letter == 'ı' ? letter : Character.toLowerCase(Character.toUpperCase(letter)))
            .toArray();
    return new String(letters, 0, letters.length);
  }

  static boolean hasOnlyLetters(String word) {
    return ONLY_LETTERS.matcher(word).matches();
  }

  /** Adds a word. {@code error} turns a cause into an error that names the file and the line. */
  void add(String text, Function<String, InputException> error) {
    String word = normalise(text);
    if (word.isEmpty()) {
      throw error.apply("a word is missing here");
    }
    Matcher reserved = RESERVED.matcher(word);
    if (reserved.find()) {
      throw error.apply(
          "'%s' is no word: a word cannot hold '%s' (U+%04X)"
              .formatted(Names.shortened(text), reserved.group(), reserved.group().codePointAt(0)));
    }
    checkLength(text, word.codePointCount(0, word.length()), error);
    checkAlphabet(word, error);
    if (!words.add(word)) {
      firstRepeat = repeats++ == 0 ? word : firstRepeat;
    }
    if (words.size() > MAX_WORDS || words.size() + repeats > MAX_ITEMS) {
      throw error.apply(
          "a list may have at most %s different words, and %s with repeats"
              .formatted(Numbers.readable(MAX_WORDS), Numbers.readable(MAX_ITEMS)));
    }
  }

  private void checkLength(String text, int length, Function<String, InputException> error) {
    boolean fits =
        letters.isPresent()
            ? length == letters.getAsInt()
            : length >= MIN_LETTERS && length <= MAX_LETTERS;
    if (!fits) {
      String rule =
          letters.isPresent()
              ? "the words before it have " + letters.getAsInt()
              : "a word must have " + MIN_LETTERS + " to " + MAX_LETTERS;
      String advice = hasOnlyLetters(text) ? "" : "; in a table, head the words' column 'word'";
      throw error.apply(
          "'%s' has %s, but %s%s"
              .formatted(Names.shortened(text), Numbers.counted(length, "letter"), rule, advice));
    }
    letters = OptionalInt.of(length);
  }

  /** Refuses a mix such as "cigar" and "12345", where the second is a count or a ruled line. */
  private void checkAlphabet(String word, Function<String, InputException> error) {
    if (firstOfOnlyLetters == null && hasOnlyLetters(word)) {
      firstOfOnlyLetters = word;
    }
    if (firstWithoutLetters == null
        && word.codePoints().noneMatch(Character::isLetter)
        && !hasOnlyLetters(word)) {
      firstWithoutLetters = word;
    }
    if (firstOfOnlyLetters != null && firstWithoutLetters != null) {
      throw error.apply(
          "'%s' has no letter, so it is no word of a list with '%s'; in a table, head the words' column 'word'"
              .formatted(firstWithoutLetters, firstOfOnlyLetters));
    }
  }

  Set<String> words() {
    return words;
  }

  /** The length of the words, once it is known. */
  OptionalInt letters() {
    return letters;
  }

  /** Describes the repeated words, if there were any. */
  Optional<String> repeatWarning() {
    return repeats == 0
        ? Optional.empty()
        : Optional.of(
            Numbers.counted(repeats, "repeat") + " left out, the first of '" + firstRepeat + "'");
  }
}
