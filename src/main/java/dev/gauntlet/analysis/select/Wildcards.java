package dev.gauntlet.analysis.select;

import static java.util.stream.Collectors.joining;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Matches names against a pattern in which {@code *} stands for any text. Case does not count. */
final class Wildcards {
  private Wildcards() {}

  static Predicate<String> matcher(String pattern) {
    return Pattern.compile(
            Stream.of(pattern.split("\\*+", -1)).map(Pattern::quote).collect(joining(".*")),
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL)
        .asMatchPredicate();
  }
}
