package dev.gauntlet.cli;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.problems.AnswerFile;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.report.chapter.RankingChapter;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description =
        "Judge answers made anywhere. Exits with 1 if one is invalid or a budget is broken.",
    footer = "  gauntlet check --problems slide/lookalike --answers answers.txt")
final class CheckCommand extends Subcommand {
  private static final int MAX_LISTED = 50;

  @Option(
      names = "--answers",
      paramLabel = "FILE",
      required = true,
      description =
          "Line k answers instance k, and a blank line skips one; or JSON lines of 'instance' and 'answer'; or a folder with a file for each instance.")
  private Path file = Path.of("");

  @Option(
      names = "--each",
      description = "List every answer, even of more than " + MAX_LISTED + ".")
  private boolean listsAll;

  private record Accepted(AnswerFile.Entry entry, Verdict.Valid verdict) {}

  CheckCommand() {
    super(Setting.DOMAIN, Setting.PROBLEMS, Setting.WITH);
  }

  @Override
  public Integer call() {
    InstanceSet<?> set = loadSet();
    List<AnswerFile.Entry> entries =
        Files.isDirectory(file)
            ? AnswerFile.readFolder(file, set)
            : AnswerFile.read(TextFile.at(file), set);
    List<Accepted> accepted = new ArrayList<>();
    List<String> refusals = new ArrayList<>();
    for (AnswerFile.Entry entry : entries) {
      Verdict verdict = set.judge(entry.number(), entry.text());
      if (verdict instanceof Verdict.Valid valid) {
        accepted.add(new Accepted(entry, valid));
      } else if (verdict instanceof Verdict.Invalid invalid) {
        refusals.add(
            entry.line().place()
                + ": invalid for instance "
                + entry.number()
                + ": "
                + invalid.reason());
      }
    }
    Optional<Contest.Standing> standing =
        set.contest().map(contest -> contest.score(submission(accepted, set)));
    if (!accepted.isEmpty() && (listsAll || accepted.size() <= MAX_LISTED)) {
      out().print(table(accepted, set).text());
    }
    refusals.stream().limit(listsAll ? Long.MAX_VALUE : MAX_LISTED).forEach(out()::println);
    long answered = entries.stream().mapToInt(AnswerFile.Entry::number).distinct().count();
    out()
        .println(
            "%d valid, %d invalid, %d of %d unanswered; total score %s"
                .formatted(
                    accepted.size(),
                    refusals.size(),
                    set.size() - answered,
                    set.size(),
                    Numbers.exact(
                        accepted.stream().mapToDouble(each -> each.verdict().score()).sum())));
    standing.map(RankingChapter::describe).ifPresent(out()::println);
    return refusals.isEmpty() && standing.map(Contest.Standing::withinRules).orElse(true)
        ? 0
        : Gauntlet.CHECK_FAILED;
  }

  private static List<String> submission(List<Accepted> accepted, InstanceSet<?> set) {
    List<String> answers = new ArrayList<>(Collections.nCopies(set.size(), ""));
    for (Accepted each : accepted) {
      AnswerFile.Entry entry = each.entry();
      if (!answers.set(entry.number() - 1, entry.text()).isEmpty()) {
        throw entry
            .line()
            .error("a second answer to instance " + entry.number() + "; a contest takes one");
      }
    }
    return answers;
  }

  private static DisplayTable table(List<Accepted> rows, InstanceSet<?> set) {
    boolean named =
        rows.stream()
            .map(row -> row.entry().number())
            .anyMatch(number -> !set.name(number).equals(number.toString()));
    return DisplayTable.of(
        DisplayTable.numbers("instance", rows, row -> Integer.toString(row.entry().number())),
        DisplayTable.words("name", rows, row -> named ? set.name(row.entry().number()) : ""),
        DisplayTable.numbers("score", rows, row -> Numbers.exact(row.verdict().score())),
        DisplayTable.numbers(
            "violations", rows, row -> Integer.toString(row.verdict().violations())));
  }
}
