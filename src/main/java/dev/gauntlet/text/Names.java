package dev.gauntlet.text;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import dev.gauntlet.api.InputException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Looks up, sorts and cleans the names that users give. */
public final class Names {
  /** Sorts the numbers within names by value: {@code G2} before {@code G11}. */
  public static final Comparator<String> NATURAL_ORDER =
      comparing(Names::withPaddedNumbers).thenComparing(Comparator.naturalOrder());

  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern UNSAFE_IN_PATHS = Pattern.compile("[^A-Za-z0-9_-]+");
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\uFFFD\\u2028\\u2029]+");
  private static final int MAX_SHOWN_CHARACTERS = 60;

  private Names() {}

  /** Finds a thing by its name in either case, or says what the user may have meant. */
  public static <T> T find(
      String kind, String name, Collection<? extends T> things, Function<T, String> nameOf) {
    List<String> names = things.stream().map(nameOf).toList();
    Predicate<String> matches = names.contains(name) ? name::equals : name::equalsIgnoreCase;
    for (T thing : things) {
      if (matches.test(nameOf.apply(thing))) {
        return thing;
      }
    }
    String choices =
        names.isEmpty() ? "There are none." : "Choose from: " + String.join(", ", names) + ".";
    throw new InputException(
        "unknown "
            + kind
            + " '"
            + shortened(name)
            + "'."
            + suggestion(name, names)
            + " "
            + choices);
  }

  /**
   * Returns a sentence that suggests the nearest name, with a space in front; empty if no name is
   * near.
   */
  public static String suggestion(String typed, Collection<String> names) {
    String plain = typed.toLowerCase(Locale.ROOT);
    ToIntFunction<String> distance =
        name ->
            LevenshteinDistance.getDefaultInstance()
                .apply(shortened(plain), shortened(name.toLowerCase(Locale.ROOT)));
    return names.stream()
        .filter(name -> distance.applyAsInt(name) <= Math.max(2, name.length() / 3))
        .min(comparingInt(distance))
        .map(name -> " Did you mean '" + name + "'?")
        .orElse("");
  }

  /** A constant as users type and read it: {@code TIME_LIMIT} is {@code time-limit}. */
  public static String typed(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns a text on one line, with a space in place of each run of control characters. */
  public static String printable(String text) {
    return TextFile.trim(UNPRINTABLE.matcher(text).replaceAll(" "));
  }

  /** A text cut to a length that suits a message. */
  public static String shortened(String text) {
    return text.length() <= MAX_SHOWN_CHARACTERS
        ? text
        : text.substring(0, MAX_SHOWN_CHARACTERS - 3) + "...";
  }

  /** A file name that is safe on every system, and differs for texts that differ. */
  public static String fileName(String text) {
    String safe = UNSAFE_IN_PATHS.matcher(text).replaceAll("_").toLowerCase(Locale.ROOT);
    return safe.equals(text) && !safe.isEmpty() && safe.length() <= MAX_SHOWN_CHARACTERS
        ? safe
        : safe.substring(0, Math.min(safe.length(), MAX_SHOWN_CHARACTERS))
            + "-"
            + Hashes.sha256(text).substring(0, 6);
  }

  private static String withPaddedNumbers(String name) {
    return DIGITS
        .matcher(name.toLowerCase(Locale.ROOT))
        .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + "$0");
  }
}
