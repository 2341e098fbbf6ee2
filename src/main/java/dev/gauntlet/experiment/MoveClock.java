package dev.gauntlet.experiment;

import dev.gauntlet.api.Budget;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Quantity;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * What a move of a match may take.
 *
 * @param nanos the wall time for a move
 * @param nodes the nodes for a move of a Java solver, or {@link Budget#UNLIMITED}
 * @param firstNanos the wall time for a player's first move, if the user has set it
 * @param marginNanos how late a move may be
 */
public record MoveClock(long nanos, long nodes, Optional<Long> firstNanos, long marginNanos) {
  private static final long DEFAULT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final long DEFAULT_MARGIN_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
  private static final long START_UP_NANOS = TimeUnit.SECONDS.toNanos(1);

  public static MoveClock of(Settings settings) {
    Function<Setting, Optional<Long>> time =
        key ->
            settings
                .find(key)
                .map(
                    value ->
                        value.as(
                            text ->
                                key == Setting.TIME_MARGIN && text.matches("0+\\p{L}*")
                                    ? 0
                                    : Quantity.TIME.parse(text)));
    Optional<Long> nodes =
        settings.find(Setting.MOVE_NODES).map(value -> value.as(Quantity.COUNT::parse));
    return new MoveClock(
        time.apply(Setting.MOVE_TIME)
            .orElse(nodes.isPresent() ? Limits.SAFETY_STOP_NANOS : DEFAULT_NANOS),
        nodes.orElse(Budget.UNLIMITED),
        time.apply(Setting.FIRST_MOVE_TIME),
        time.apply(Setting.TIME_MARGIN).orElse(DEFAULT_MARGIN_NANOS));
  }

  /** The wall time for a player's turn, counted from 1. A program starts within its first. */
  public long nanos(Contender player, int turn) {
    return turn > 1 ? nanos : firstNanos.orElse(nanos + (player.isProgram() ? START_UP_NANOS : 0));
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
