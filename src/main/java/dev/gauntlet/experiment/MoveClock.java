package dev.gauntlet.experiment;

import dev.gauntlet.api.Budget;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Quantity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * What a move of a match may take.
 *
 * @param nanos the wall time for a move
 * @param nodes the nodes for a move of a Java solver, or {@link Budget#UNLIMITED}
 * @param firstNanos the wall time for a player's first move, if the user has set it
 * @param marginNanos how late a move may be
 */
public record MoveClock(long nanos, long nodes, Optional<Long> firstNanos, long marginNanos) {

  private static final long START_UP_NANOS = TimeUnit.SECONDS.toNanos(1);

  public static MoveClock of(Settings settings) {
    Optional<Long> nodes = settings.givenAmount(Setting.MOVE_NODES);
    boolean hasOnlyNodes = nodes.isPresent() && settings.find(Setting.MOVE_TIME).isEmpty();
    return new MoveClock(
        hasOnlyNodes ? Limits.SAFETY_STOP_NANOS : settings.amount(Setting.MOVE_TIME),
        nodes.orElse(Budget.UNLIMITED),
        settings.givenAmount(Setting.FIRST_MOVE_TIME),
        settings.amount(Setting.TIME_MARGIN));
  }

  /** The wall time for a player's turn, counted from 1. A program starts within its first. */
  public long nanos(Contender player, int turn) {
    return turn > 1
        ? nanos
        : firstNanos.orElse(
            nanos + (player instanceof Contender.OutsideProgram ? START_UP_NANOS : 0));
  }

  Map<String, String> definition() {
    Map<String, String> definition = new LinkedHashMap<>();
    definition.put(Setting.MOVE_TIME.toString(), Quantity.TIME.exact(nanos));
    if (nodes != Budget.UNLIMITED) {
      definition.put(Setting.MOVE_NODES.toString(), Quantity.COUNT.exact(nodes));
    }
    firstNanos.ifPresent(
        first -> definition.put(Setting.FIRST_MOVE_TIME.toString(), Quantity.TIME.exact(first)));
    definition.put(
        Setting.TIME_MARGIN.toString(), marginNanos == 0 ? "0" : Quantity.TIME.exact(marginNanos));
    return definition;
  }
}
