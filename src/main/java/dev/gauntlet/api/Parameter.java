package dev.gauntlet.api;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The one declaration of an option of a solver, domain or generator. Parsing, help, sweeps and
 * tuning all come from it.
 *
 * @param <T> the type of its values
 */
public final class Parameter<T> {
  private static final int MAX_NUMBER_CHARACTERS = 1000;

  /**
   * A range of positive numbers is tuned on a logarithmic scale if its ends differ by this factor.
   */
  private static final double MIN_LOGARITHMIC_RATIO = 100;

  private static final String FILE = "FILE";
  private static final String COMMAND = "COMMAND";
  private final String name;
  private final String range;
  private final String description;
  private final Function<String, T> parser;
  private final @Nullable String defaultText;
  private final @Nullable OptionValues tuningValues;

  private Parameter(
      String name,
      String range,
      String description,
      Function<String, T> parser,
      @Nullable String defaultText,
      @Nullable OptionValues tuningValues) {
    this.tuningValues = tuningValues;
    this.name = name;
    this.range = range;
    this.description = description;
    this.parser = parser;
    this.defaultText = defaultText;
  }

  /** Declares a whole number from {@code min} to {@code max}. The user may write 3k or 2M. */
  public static Parameter<Integer> integer(String name, int min, int max, String description) {
    return new Parameter<>(
        name,
        min + ".." + max,
        description,
        text -> (int) wholeNumber(spelledOut(text), name, min, max),
        null,
        rangeOf(min, max, true));
  }

  /** Declares a real number from {@code min} to {@code max}. */
  public static Parameter<Double> decimal(String name, double min, double max, String description) {
    return new Parameter<>(
        name,
        brief(min) + ".." + brief(max),
        description,
        text -> realNumber(text, name, min, max),
        null,
        rangeOf(min, max, false));
  }

  /** Declares one of a few words, which the user may type in either case. */
  public static Parameter<String> choice(String name, List<String> words, String description) {
    List<String> allowed = List.copyOf(words);
    Function<String, String> parser =
        text ->
            allowed.stream()
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> refusal(name, "one of " + String.join(", ", allowed), text));
    return new Parameter<>(
        name,
        String.join("|", allowed),
        description,
        parser,
        null,
        new OptionValues.Choices(allowed));
  }

  /** Declares a switch, which the user sets with on, off, true, false, yes or no. */
  public static Parameter<Boolean> toggle(String name, String description) {
    Function<String, Boolean> parser =
        text ->
            switch (text.toLowerCase(Locale.ROOT)) {
              case "on", "true", "yes" -> true;
              case "off", "false", "no" -> false;
              default -> throw refusal(name, "on or off", text);
            };
    return new Parameter<>(
        name, "on|off", description, parser, null, new OptionValues.Choices(List.of("on", "off")));
  }

  /** Declares any text; {@code placeholder} stands for it in help. */
  public static Parameter<String> text(String name, String placeholder, String description) {
    return new Parameter<>(name, placeholder, description, text -> text, null, null);
  }

  /**
   * Declares a file that must exist. A domain opens it with {@link Source#companion}. A solver gets
   * its absolute path, and a resume is refused if the file's content has changed.
   */
  public static Parameter<String> file(String name, String description) {
    return text(name, FILE, description);
  }

  /** Declares a command. A domain gets it with its program and its paths made absolute. */
  public static Parameter<String> command(String name, String description) {
    return text(name, COMMAND, description);
  }

  /** Whether its value is a command. */
  public boolean isCommand() {
    return range.equals(COMMAND);
  }

  /**
   * The key under which the options of a domain hold the folder in which this command was given.
   */
  public String folderKey() {
    return name() + ".folder";
  }

  /** Whether its value is the path of a file. */
  public boolean isFile() {
    return range.equals(FILE);
  }

  /** Returns this declaration with a value that holds when the user gives none. */
  public Parameter<T> withDefault(T value) {
    return new Parameter<>(
        name, range, description, parser, parse(value.toString()).toString(), tuningValues);
  }

  /**
   * Returns this declaration of a number with the range that {@code tune} searches when the user
   * gives none. Without it, all allowed values are searched.
   */
  public Parameter<T> withTuningRange(T low, T high) {
    if (!(parse(low.toString()) instanceof Number from)
        || !(parse(high.toString()) instanceof Number to)
        || from.doubleValue() >= to.doubleValue()) {
      throw new IllegalArgumentException(
          "the tuning range of " + name + " must be two rising numbers");
    }
    return new Parameter<>(
        name,
        range,
        description,
        parser,
        defaultText,
        rangeOf(from.doubleValue(), to.doubleValue(), from instanceof Integer));
  }

  /**
   * Returns this declaration for an option that {@code tune} varies only when the user gives it
   * values, such as a limit.
   */
  public Parameter<T> withoutTuning() {
    return new Parameter<>(name, range, description, parser, defaultText, null);
  }

  /**
   * The values that {@code tune} searches when the user gives none; empty if it leaves the option
   * alone.
   */
  public Optional<OptionValues> tuningValues() {
    return Optional.ofNullable(tuningValues);
  }

  private static OptionValues rangeOf(double low, double high, boolean isWhole) {
    return new OptionValues.Range(
        low, high, isWhole, low > 0 && high >= MIN_LOGARITHMIC_RATIO * low);
  }

  /** The name that the user types. */
  public String name() {
    return name;
  }

  /** The allowed values, as help shows them. */
  public String range() {
    return range;
  }

  /** One sentence on what the option does. */
  public String description() {
    return description;
  }

  /** The value that holds when the user gives none. */
  public Optional<T> defaultValue() {
    return Optional.ofNullable(defaultText).map(parser);
  }

  /**
   * Reads a value.
   *
   * @throws InputException if the text is not an allowed value
   */
  public T parse(String text) {
    return parser.apply(text.strip());
  }

  private static String spelledOut(String text) {
    return text.replaceFirst("^(\\d+)[kK]$", "$1\\000").replaceFirst("^(\\d+)M$", "$1\\000000");
  }

  static long wholeNumber(String text, String what, long min, long max) {
    long value;
    try {
      value = Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      throw refusal(what, "a whole number from " + min + " to " + max, text);
    }
    if (value < min || value > max) {
      throw refusal(what, "from " + min + " to " + max, text);
    }
    return value;
  }

  private static double realNumber(String text, String what, double min, double max) {
    String range = "from " + brief(min) + " to " + brief(max);
    double value;
    try {
      if (text.length() > MAX_NUMBER_CHARACTERS) {
        throw refusal(what, "a number of " + MAX_NUMBER_CHARACTERS + " characters at most", text);
      }
      value = new BigDecimal(text).doubleValue();
    } catch (NumberFormatException e) {
      throw refusal(what, "a number " + range, text);
    }
    if (value < min || value > max) {
      throw refusal(what, range, text);
    }
    return value;
  }

  private static String brief(double number) {
    return Double.toString(number).replaceFirst("\\.0(?=E|$)", "").replace('E', 'e');
  }

  private static InputException refusal(String what, String expected, String text) {
    String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
    return new InputException(what + " must be " + expected + ", not '" + shown + "'");
  }
}
