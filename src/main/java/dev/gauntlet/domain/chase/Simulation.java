package dev.gauntlet.domain.chase;

import dev.gauntlet.api.chase.Controls;
import dev.gauntlet.api.chase.Position;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.Point;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Simulates a pursuit in ticks of 0.1 s. In each tick the tank turns and then drives. It is a
 * square that slides along walls. The enemy moves from cell centre to cell centre, mostly straight
 * on, and turns back only in a dead end.
 */
final class Simulation {
  private static final double TANK_STEP = 0.3;
  private static final double TANK_RADIUS = 0.2;
  private static final int ENEMY_TICKS_PER_CELL = 7;
  private static final double STRAIGHT_ON_CHANCE = 0.75;
  private static final double CATCH_DISTANCE = 0.7;
  private static final List<Point> STEPS =
      List.of(new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1));

  private final GridMap map;
  private final Random route;
  private Position tank;
  private double heading;
  private Point enemyCell;
  private Point enemyStep = new Point(0, 0);
  private int ticks;

  Simulation(PursuitInstance instance) {
    map = instance.starts().map();
    route = new Random(instance.route() * 0x9E3779B97F4A7C15L);
    tank = Position.centreOf(instance.starts().start());
    enemyCell = instance.starts().goal();
    chooseEnemyStep();
  }

  GridMap map() {
    return map;
  }

  Position tank() {
    return tank;
  }

  double heading() {
    return heading;
  }

  Position enemy() {
    double share = (double) (ticks % ENEMY_TICKS_PER_CELL) / ENEMY_TICKS_PER_CELL;
    return new Position(
        enemyCell.x() + 0.5 + share * enemyStep.x(), enemyCell.y() + 0.5 + share * enemyStep.y());
  }

  boolean isCaught() {
    return StrictMath.hypot(enemy().x() - tank.x(), enemy().y() - tank.y()) <= CATCH_DISTANCE;
  }

  void advance(Controls input) {
    heading = Math.IEEEremainder(heading + input.steer() * Controls.TURN, 2 * Math.PI);
    double step = input.drive() * TANK_STEP;
    moveTo(new Position(tank.x() + step * StrictMath.cos(heading), tank.y()));
    moveTo(new Position(tank.x(), tank.y() + step * StrictMath.sin(heading)));
    if (++ticks % ENEMY_TICKS_PER_CELL == 0) {
      enemyCell = new Point(enemyCell.x() + enemyStep.x(), enemyCell.y() + enemyStep.y());
      chooseEnemyStep();
    }
  }

  private void moveTo(Position target) {
    boolean fits =
        IntStream.range(0, 4)
            .allMatch(
                corner ->
                    map.isOpen(
                        new Position(
                                target.x() + (corner % 2 == 0 ? TANK_RADIUS : -TANK_RADIUS),
                                target.y() + (corner < 2 ? TANK_RADIUS : -TANK_RADIUS))
                            .cell()));
    tank = fits ? target : tank;
  }

  private void chooseEnemyStep() {
    Point back = new Point(-enemyStep.x(), -enemyStep.y());
    List<Point> onward =
        STEPS.stream()
            .filter(
                step ->
                    !step.equals(back)
                        && map.isOpen(enemyCell.x() + step.x(), enemyCell.y() + step.y()))
            .toList();
    if (onward.isEmpty()) {
      enemyStep = back;
    } else if (!onward.contains(enemyStep) || route.nextDouble() >= STRAIGHT_ON_CHANCE) {
      enemyStep = onward.get(route.nextInt(onward.size()));
    }
  }
}
