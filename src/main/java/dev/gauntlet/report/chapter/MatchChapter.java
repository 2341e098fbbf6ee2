package dev.gauntlet.report.chapter;

import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.MatchCells;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.stats.Sprt;
import dev.gauntlet.stats.Tally;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The chapter for a match: the standings and the cross-table. */
public final class MatchChapter implements Chapter {
  private final Tournament tournament;
  private final List<Tournament.Standing> rows;

  public MatchChapter(Tournament tournament) {
    this.tournament = tournament;
    rows = tournament.standings();
  }

  public Tournament tournament() {
    return tournament;
  }

  @Override
  public String title() {
    return Wording.title(tournament);
  }

  @Override
  public DisplayTable briefTable() {
    return DisplayTable.of(leadingColumns());
  }

  private List<DisplayTable.Column> leadingColumns() {
    return Stream.concat(
            Stream.of(
                DisplayTable.numbers("#", rows, this::rank),
                DisplayTable.words("player", rows, row -> Names.shortened(row.player()))),
            MatchCells.columns(rows).stream())
        .toList();
  }

  @Override
  public List<DisplayTable> tables() {
    Stream<DisplayTable.Column> details =
        Stream.of(
            DisplayTable.numbers("LOS %", rows, this::losOverNext),
            DisplayTable.numbers(
                "forfeits", rows, row -> row.forfeits() == 0 ? "-" : Long.toString(row.forfeits())),
            DisplayTable.numbers(
                "mean move", rows, row -> DisplayTable.time(NanStatistics.mean(row.moveMs()))),
            DisplayTable.numbers(
                "longest", rows, row -> DisplayTable.time(NanStatistics.max(row.moveMs()))));
    DisplayTable standings =
        DisplayTable.of(Stream.concat(leadingColumns().stream(), details).toList());
    Stream<DisplayTable.Column> meetings =
        rows.stream()
            .map(
                opponent ->
                    DisplayTable.numbers(
                        rank(opponent),
                        rows,
                        row -> MatchCells.record(row.against(opponent.player()))));
    DisplayTable cross =
        DisplayTable.of(
            Stream.concat(
                    Stream.of(
                        DisplayTable.numbers("#", rows, this::rank),
                        DisplayTable.words(
                            "W/D/L against", rows, row -> Names.shortened(row.player()))),
                    meetings)
                .toArray(DisplayTable.Column[]::new));
    return rows.size() > 2 ? List.of(standings, cross) : List.of(standings);
  }

  private String rank(Tournament.Standing row) {
    return Integer.toString(rows.indexOf(row) + 1);
  }

  private String losOverNext(Tournament.Standing row) {
    int next = rows.indexOf(row) + 1;
    Optional<Tally> pairs =
        Optional.of(next)
            .filter(index -> index < rows.size())
            .map(index -> row.against(rows.get(index).player()).tally());
    return MatchCells.percent(
        pairs.filter(tally -> tally.samples() > 0).map(Tally::los).orElse(Double.NaN));
  }

  private String baseline() {
    return tournament.playerCount() == 2 ? "the other player" : "the players' mean";
  }

  @Override
  public String measure() {
    return "Elo is against "
        + baseline()
        + " (higher is better); intervals come from pairs of games; LOS is the likelihood of being better than the next.";
  }

  @Override
  public List<String> remarks() {
    return tournament.sprt().map(MatchChapter::describe).stream().toList();
  }

  @Override
  public Optional<String> verdict() {
    if (rows.size() < 2) {
      return Optional.empty();
    }
    Tally pairs = rows.get(0).against(rows.get(1).player()).tally();
    String first = Names.shortened(rows.get(0).player());
    String second = Names.shortened(rows.get(1).player());
    String lead =
        MatchCells.elo(pairs.elo())
            + " Elo, 95% interval "
            + MatchCells.interval(pairs.lowElo(), pairs.highElo());
    return Optional.of(
            pairs.conclusion() == Conclusion.BETTER
                ? "%s leads %s by %s.".formatted(first, second, lead)
                : "No clear winner: %s against %s has %s.".formatted(first, second, lead))
        .filter(line -> pairs.samples() > 0);
  }

  private static String describe(Tournament.SprtState state) {
    String low = Numbers.exact(state.test().elo0());
    String high = Numbers.exact(state.test().elo1());
    String outcome = "not decided";
    if (state.llr() >= Sprt.BOUND) {
      outcome = "H1 accepted: its lead is " + high + " Elo or more, rather than " + low;
    } else if (state.llr() <= -Sprt.BOUND) {
      outcome = "H0 accepted: its lead is " + low + " Elo or less, rather than " + high;
    }
    return String.format(
        Locale.ROOT,
        "SPRT (%s) of %s against %s: LLR %.2f, bounds %.2f and %.2f; %s",
        state.test().normalized() ? "normalized" : "logistic",
        state.test().player(),
        state.test().opponent(),
        state.llr(),
        -Sprt.BOUND,
        Sprt.BOUND,
        outcome);
  }

  @Override
  public List<String> warnings() {
    return tournament.warnings();
  }
}
