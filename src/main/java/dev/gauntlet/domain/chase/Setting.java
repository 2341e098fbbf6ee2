package dev.gauntlet.domain.chase;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.chase.Controls;
import dev.gauntlet.api.chase.Pursuit;
import dev.gauntlet.api.chase.Tank;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.domain.grid.Pathfinder;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;

/**
 * A pursuit.
 *
 * @param starts the map, with the tank's first cell as the start and the enemy's as the goal
 * @param route the seed of the enemy's route
 * @param maxTicks the ticks after which the hunt is given up
 * @param allowance the operations that a call of the policy may spend
 */
record Setting(GridQuery starts, int route, int maxTicks, int allowance) implements Pursuit {
  private static final int TOLERATED_OVERRUNS = 3;
  private static final int TICKS_RECORDED = 300;

  /** A worker plays on one thread, and keeps the map's tables and the buffers from run to run. */
  private static final ThreadLocal<Pathfinder> FINDER = ThreadLocal.withInitial(Pathfinder::new);

  @Override
  public Outcome<List<Controls>> play(Function<Tank, Controls> policy, Run run) {
    World world = new World(this);
    List<Controls> inputs = new ArrayList<>();
    LongSummaryStatistics costs = new LongSummaryStatistics();
    Controls held = Controls.STOP;
    int overruns = 0;
    while (!world.isCaught() && inputs.size() < maxTicks && run.budget().spend()) {
      if (overruns <= TOLERATED_OVERRUNS) {
        Meter tank = new Meter(world, inputs.size(), allowance, FINDER.get());
        Optional<Controls> chosen = tank.call(policy);
        overruns += chosen.isPresent() ? 0 : 1;
        held = overruns > TOLERATED_OVERRUNS ? Controls.STOP : chosen.orElse(held);
        costs.accept(tank.spent());
        if (inputs.size() < TICKS_RECORDED) {
          run.metric(ChaseDomain.TICK + (inputs.size() + 1), (double) tank.spent());
        }
      }
      inputs.add(held);
      world.advance(held);
    }
    run.metric(ChaseDomain.MEAN, costs.getAverage());
    run.metric(ChaseDomain.HEAVIEST, (double) Math.max(0, costs.getMax()));
    run.metric(ChaseDomain.OVERRUNS, overruns);
    String message =
        overruns > TOLERATED_OVERRUNS
            ? "the fourth overrun stopped the bot at tick " + costs.getCount()
            : "";
    return world.isCaught()
        ? Outcome.of(inputs).withMessage(message)
        : Outcome.<List<Controls>>none()
            .withMessage(message.isEmpty() ? "no catch in " + inputs.size() + " ticks" : message);
  }
}
