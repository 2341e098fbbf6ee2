package dev.gauntlet.analysis.match;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.experiment.Definitions;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.stats.Significance;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The players of one match, or of the matches with one name in several folders, against a baseline.
 *
 * <p>Within a folder, each other player is compared with the baseline. Across folders, the players
 * beside the baseline are the opponents that measure it: they are not compared themselves, because
 * an opponent loses more when a new version is better.
 */
public final class MatchComparison {
  private final List<Tournament> matches;
  private final MatchEntrant baseline;
  private final List<MatchLead> leads;

  /**
   * A lead with its verdict.
   *
   * @param lead the lead
   * @param p its p-value, with Holm's correction for the number of players
   */
  public record Tested(MatchLead lead, double p) {
    public Conclusion conclusion() {
      return p < Significance.LEVEL ? lead.tally().conclusion() : Conclusion.UNDECIDED;
    }
  }

  /** Returns a comparison for each game that has the baseline and a player to compare with it. */
  public static List<MatchComparison> of(Analysis analysis, Optional<String> baseline) {
    return analysis.tournaments().stream()
        .collect(groupingBy(match -> match.match().name(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(
            matches ->
                baselineAmong(matches, baseline)
                    .map(found -> new MatchComparison(matches, found))
                    .stream())
        .filter(comparison -> !comparison.leads.isEmpty())
        .toList();
  }

  /**
   * The default is the first player of the first folder that another folder has changed or lacks,
   * or else simply the first.
   */
  private static Optional<MatchEntrant> baselineAmong(
      List<Tournament> matches, Optional<String> label) {
    if (label.isPresent()) {
      return matches.stream()
          .flatMap(MatchComparison::entrants)
          .filter(entrant -> entrant.player().equals(label.get()))
          .findFirst();
    }
    return entrants(matches.get(0))
        .filter(entrant -> matches.stream().anyMatch(other -> !changes(entrant, other).isEmpty()))
        .findFirst()
        .or(() -> entrants(matches.get(0)).findFirst());
  }

  /** The players that are shown, in the order in which they were entered. */
  private static Stream<MatchEntrant> entrants(Tournament match) {
    Set<String> shown =
        match.standings().stream().map(Tournament.Standing::player).collect(toSet());
    return match.match().players().keySet().stream()
        .filter(shown::contains)
        .map(player -> new MatchEntrant(match, player));
  }

  /** How the player with an entrant's label differs from it in another match. */
  private static List<String> changes(MatchEntrant entrant, Tournament other) {
    return Definitions.differences(
        entrant.definition(), new MatchEntrant(other, entrant.player()).definition());
  }

  private MatchComparison(List<Tournament> matches, MatchEntrant baseline) {
    this.matches = matches;
    this.baseline = baseline;
    leads =
        matches.stream()
            .flatMap(MatchComparison::entrants)
            .filter(this::isCompared)
            .map(this::leadOf)
            .toList();
  }

  private boolean isCompared(MatchEntrant entrant) {
    if (matches.size() == 1) {
      return !entrant.equals(baseline);
    }
    if (entrant.match().equals(baseline.match())) {
      return false;
    }
    if (!entrant.player().equals(baseline.player())) {
      return !baseline.match().match().players().containsKey(entrant.player());
    }
    // An unchanged baseline that meets only new players is there to measure them.
    return !changes(baseline, entrant.match()).isEmpty()
        || MatchLead.throughOpponents(entrant, baseline).hasEvidence();
  }

  private MatchLead leadOf(MatchEntrant entrant) {
    MatchLead indirect = MatchLead.throughOpponents(entrant, baseline);
    if (entrant.player().equals(baseline.player())) {
      return indirect;
    }
    MatchLead direct = MatchLead.headToHead(entrant, baseline.player());
    boolean hasMetTheBaseline =
        direct.hasEvidence()
            && (changes(baseline, entrant.match()).isEmpty() || !indirect.hasEvidence());
    return hasMetTheBaseline ? direct : indirect;
  }

  /** The first of its matches. */
  public Tournament match() {
    return matches.get(0);
  }

  /** An entrant's label, with its folder if there are several. */
  public String label(MatchEntrant entrant) {
    return entrant.player() + folderOf(entrant.match());
  }

  private String folderOf(Tournament match) {
    long names = matches.stream().map(each -> each.folder().getFileName()).distinct().count();
    return matches.size() == 1
        ? ""
        : " (" + (names == matches.size() ? match.folder().getFileName() : match.folder()) + ")";
  }

  public List<Tested> results() {
    double[] adjusted =
        Significance.holm(leads.stream().mapToDouble(lead -> lead.tally().p()).toArray());
    return IntStream.range(0, leads.size())
        .mapToObj(index -> new Tested(leads.get(index), adjusted[index]))
        .toList();
  }

  /** A clause for each player that fails the regression gate. */
  public List<String> gateFailures() {
    return leads.stream()
        .flatMap(
            lead -> lead.gateFailure().map(cause -> label(lead.player()) + " " + cause).stream())
        .toList();
  }

  /**
   * The warnings of each match, and what else differs between the folders than the players that are
   * compared.
   */
  public List<String> warnings() {
    Set<String> warnings = new LinkedHashSet<>();
    for (Tournament match : matches) {
      match
          .warnings()
          .forEach(
              warning -> warnings.add(match.match().name() + folderOf(match) + ": " + warning));
      Manifest.MatchEntry before = baseline.match().match();
      Stream.concat(
              Definitions.differences(before.with(), match.match().with()).stream(),
              Definitions.differences(before.conditions(), match.match().conditions()).stream())
          .findFirst()
          .ifPresent(
              change ->
                  warnings.add("the game" + folderOf(match) + " is not the baseline's: " + change));
    }
    for (MatchLead lead : leads) {
      for (String opponent : lead.opponents()) {
        changes(new MatchEntrant(baseline.match(), opponent), lead.player().match()).stream()
            .findFirst()
            .ifPresent(
                change ->
                    warnings.add(
                        "the opponent "
                            + opponent
                            + folderOf(lead.player().match())
                            + " may play differently: "
                            + change));
      }
    }
    return List.copyOf(warnings);
  }
}
