package dev.gauntlet.text;

import dev.gauntlet.api.InputException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The kinds of amounts that are typed with a unit, such as {@code 50ms}, {@code 5M}, {@code 2g}.
 */
public enum Quantity {
  /** A span of time, in nanoseconds. */
  TIME(
      "a time such as 50ms, 10s, 5min or 1h",
      new Unit(1_000, "us", "µs"),
      new Unit(1_000_000, "ms"),
      new Unit(1_000_000_000, "s", "sec"),
      new Unit(60_000_000_000L, "min", "m"),
      new Unit(3_600_000_000_000L, "h")),
  /** A number of things. */
  COUNT(
      "a count such as 5000, 200k, 5M or 1G",
      new Unit(1, ""),
      new Unit(1_000, "k"),
      new Unit(1_000_000, "M"),
      new Unit(1_000_000_000, "G", "B"),
      new Unit(1_000_000_000_000L, "T")),
  /** Memory, in bytes. */
  MEMORY(
      "a size such as 512m or 2g",
      new Unit(1L << 10, "k", "kb", "kib"),
      new Unit(1L << 20, "m", "mb", "mib"),
      new Unit(1L << 30, "g", "gb", "gib"),
      new Unit(1L << 40, "t", "tb", "tib"));

  private static final Pattern FORM =
      Pattern.compile("(\\d[\\d_]*(?:\\.\\d+)?(?:[eE][-+]?\\d{1,2})?|\\.\\d+)\\h*(\\p{L}*)");
  private static final int MAX_CHARACTERS = 100;
  private static final BigDecimal MAX_AMOUNT = BigDecimal.valueOf(Long.MAX_VALUE / 16);

  private final String expected;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Unit> units;

  Quantity(String expected, Unit... units) {
    this.expected = expected;
    this.units = List.of(units);
  }

  /** Reads an amount above zero. */
  public long parse(String text) {
    Matcher form = FORM.matcher(text.strip());
    Optional<Unit> unit =
        text.length() <= MAX_CHARACTERS && form.matches()
            ? units.stream().filter(each -> each.isCalled(form.group(2))).findFirst()
            : Optional.empty();
    if (unit.isEmpty()) {
      throw unexpected(text);
    }
    BigDecimal amount =
        new BigDecimal(form.group(1).replace("_", ""))
            .multiply(BigDecimal.valueOf(unit.get().size()));
    if (unit.get().size() == 1 && amount.scale() > 0) {
      throw unexpected(text); // 5.000 is five in one country and five thousand in the next.
    }
    if (amount.compareTo(BigDecimal.ONE) < 0 || amount.compareTo(MAX_AMOUNT) > 0) {
      throw new InputException(
          "'" + text + "' is too " + (amount.compareTo(MAX_AMOUNT) > 0 ? "large" : "small"));
    }
    return amount.longValue();
  }

  private InputException unexpected(String text) {
    return new InputException("expected " + expected + ", not '" + Names.shortened(text) + "'");
  }

  /** Writes an amount to three significant digits, in the largest unit that it fills. */
  public String format(double amount) {
    Unit unit = units.get(0);
    for (Unit larger : units) {
      unit = amount >= larger.size() ? larger : unit;
    }
    return Numbers.significant(amount / unit.size(), 3) + unit.names().get(0);
  }

  /** Writes an amount without loss, in the largest unit that divides it. */
  public String exact(long amount) {
    Unit unit = units.get(0);
    for (Unit larger : units) {
      unit = amount % larger.size() == 0 ? larger : unit;
    }
    BigDecimal number = BigDecimal.valueOf(amount).divide(BigDecimal.valueOf(unit.size()));
    return number.toPlainString() + unit.names().get(0);
  }

  private record Unit(long size, List<String> names) {
    Unit(long size, String... names) {
      this(size, List.of(names));
    }

    boolean isCalled(String name) {
      return names.stream().anyMatch(name::equalsIgnoreCase);
    }
  }
}
