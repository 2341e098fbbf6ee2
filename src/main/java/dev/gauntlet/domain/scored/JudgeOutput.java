package dev.gauntlet.domain.scored;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text that a scorer or a tester printed itself. A judge may echo or quote the program's
 * output, so those lines are removed before the score is searched for.
 */
final class JudgeOutput {
  /** A line such as {@code Cost = 12}, which states a number and gives no reason. */
  private static final Pattern STATISTIC = Pattern.compile("[\\w .-]*=\\h*[-+]?[\\d.,]+\\S*\\h*");

  private static final Pattern REFUSAL =
      Pattern.compile("\\bWA\\b|(?i:\\b(wrong|invalid|illegal)\\b)");

  /** Words with which a judge complains, unlike a log line such as "checked the output". */
  private static final Pattern COMPLAINT =
      Pattern.compile(
          REFUSAL.pattern()
              + "|(?i:\\b(not|cannot|can't|must|too|bad|out of|error|fail\\w*|un(expected|known|used|visited)|expected|exceed\\w*|violat\\w*|missing|duplicat\\w*|twice|overlap\\w*|incorrect|mismatch\\w*)\\b)");

  private static final Pattern FURTHER_DIGIT_GROUP = Pattern.compile("\\h\\d{3}\\b");
  private static final Pattern WHOLE_NUMBER = Pattern.compile("[-+]?\\d[\\d,'\\h]*(\\.0*)?");
  private static final double MAX_EXACT_SCORE = 0x1p53;

  private final String judge;
  private final Options options;
  private final Pattern pattern;
  private final String programOutput;
  private final Map<String, Integer> programLines = new HashMap<>();
  private final String words;
  private final Optional<String> scoreLine;

  /**
   * Reads the two streams of a judge.
   *
   * @param judge the name of the judge in messages
   * @param report the stream on which the judge gives its verdict
   * @param transcript a tester's standard output, which is searched if the report has no score
   */
  JudgeOutput(
      String judge, String report, String transcript, String programOutput, Options options) {
    this.judge = judge;
    this.options = options;
    this.programOutput = programOutput;
    pattern = Pattern.compile(options.get(ScoredOptions.PATTERN), Pattern.MULTILINE);
    Set<String> judgeLines =
        Stream.concat(report.lines(), transcript.lines()).map(String::strip).collect(toSet());
    programOutput
        .lines()
        .map(String::strip)
        .filter(judgeLines::contains)
        .forEach(line -> programLines.merge(line, 1, Integer::sum));
    List<String> ownTranscript = withoutEcho(transcript);
    List<String> ownReport = withoutEcho(report);
    String reason = reasonIn(ownReport);
    Optional<String> reported = scoreLineIn(ownReport);
    words = reason.isEmpty() && reported.isEmpty() ? reasonIn(ownTranscript) : reason;
    // If the judge prints no words and only one line that the program printed too, that line is not
    // an echo but a score on which both agree.
    boolean agrees = words.isEmpty() && nonBlank(report).count() == ownReport.size() + 1L;
    scoreLine =
        reported
            .or(() -> scoreLineIn(ownTranscript))
            .or(() -> agrees ? lastScoreLine(report) : Optional.empty());
  }

  /** Reads the tester's score from the end of a stored answer. */
  static JudgeOutput ofStoredScore(String answer, Options options) {
    String line = new JudgeOutput("tester", "", "", "", options).lastScoreLine(answer).orElse("");
    return new JudgeOutput("tester", line, "", "", options);
  }

  private static Stream<String> nonBlank(String text) {
    return text.lines().filter(line -> !line.isBlank());
  }

  /**
   * Removes the program's lines from a text. Each line is removed at most as often as the program
   * printed it.
   */
  private List<String> withoutEcho(String text) {
    List<String> own = new ArrayList<>();
    for (String line : nonBlank(text).toList()) {
      if (programLines.merge(line.strip(), -1, Integer::sum) < 0) {
        own.add(line);
      }
    }
    return own;
  }

  /** Whether a line quotes a score that the program printed, as in "cannot parse: Score = 999". */
  private boolean quotesScore(String line) {
    String text = line.strip();
    return pattern
        .matcher(text)
        .results()
        .anyMatch(
            match ->
                match.start() > 0
                    && !match.group().equals(match.group(1))
                    && programOutput.contains(match.group()));
  }

  private String reasonIn(List<String> lines) {
    return lines.stream()
        .filter(
            line ->
                quotesScore(line)
                    || !(pattern.matcher(line).find() || STATISTIC.matcher(line).matches()))
        .collect(joining("\n"));
  }

  private Optional<String> scoreLineIn(List<String> lines) {
    return lastScoreLine(lines.stream().filter(line -> !quotesScore(line)).collect(joining("\n")));
  }

  /** The whole line, or lines, of the last match. */
  private Optional<String> lastScoreLine(String text) {
    return lastMatch(text)
        .map(
            match -> {
              int end = text.indexOf('\n', Math.max(match.start(), match.end() - 1));
              return text.substring(
                  text.lastIndexOf('\n', match.start() - 1) + 1, end < 0 ? text.length() : end);
            });
  }

  private Optional<MatchResult> lastMatch(String text) {
    return pattern.matcher(text).results().reduce((earlier, later) -> later);
  }

  /** The judge's lines that are neither a score nor a statistic. */
  String words() {
    return words;
  }

  /** The line with the judge's score. */
  Optional<String> scoreLine() {
    return scoreLine;
  }

  /**
   * The judge's refusal, if it marks the output as illegal. AtCoder's tools do so in two ways: by a
   * reason and no score, or by a reason and the score 0.
   */
  Optional<String> refusal() {
    String quoted = ExitStatus.afterPrinting(words);
    if (scoreLine.isEmpty()) {
      return REFUSAL.matcher(words).find()
          ? Optional.of("the " + judge + " gave no score" + quoted)
          : Optional.empty();
    }
    double score = score();
    boolean isMarked =
        options
            .find(ScoredOptions.INVALID_SCORE)
            .map(mark -> mark == score)
            .orElse(score == 0 && givesReasonForZero());
    return isMarked
        ? Optional.of(
            "the "
                + judge
                + " gave "
                + Numbers.exact(score)
                + ", which marks an illegal output"
                + quoted)
        : Optional.empty();
  }

  /**
   * Whether the judge gives a reason for a score of 0. Where lower is better, 0 may be a perfect
   * score, so there only a complaint counts as a reason.
   */
  private boolean givesReasonForZero() {
    return options.get(ScoredOptions.SENSE).equals("min")
        ? COMPLAINT.matcher(words).find()
        : !words.isEmpty();
  }

  /**
   * The score.
   *
   * @throws InputException if the judge printed no score, or if the score cannot be stored as it
   *     was printed
   */
  double score() {
    String line =
        scoreLine.orElseThrow(
            () ->
                new InputException(
                    "the "
                        + judge
                        + " gave no score of its own"
                        + ExitStatus.afterPrinting(words)));
    MatchResult match = lastMatch(line).orElseThrow();
    String text = String.valueOf(match.group(1));
    if (!options.given().containsKey(ScoredOptions.PATTERN.name())
        && FURTHER_DIGIT_GROUP.matcher(line.substring(match.end())).lookingAt()) {
      throw new InputException(
          "'%s' may hold one number or two; print the score without spaces, or give a pattern"
              .formatted(Names.shortened(line.strip())));
    }
    double score = Numbers.parse(text, false);
    if (Math.abs(score) >= MAX_EXACT_SCORE
        && WHOLE_NUMBER.matcher(text).matches()
        && new BigDecimal(text.replaceAll("[,'\\h]", "")).compareTo(new BigDecimal(score)) != 0) {
      throw new InputException(
          "the score %s cannot be stored exactly; whole scores are exact up to 2^53, so scale it down"
              .formatted(Names.shortened(text)));
    }
    return score;
  }
}
