package dev.gauntlet.domain.chase;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.chase.Controls;
import dev.gauntlet.api.chase.Pursuit;
import dev.gauntlet.api.chase.Tank;
import dev.gauntlet.api.grid.GridQuery;
import dev.gauntlet.domain.grid.search.Pathfinder;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;

/**
 * An instance of the domain {@code chase}, with the loop that calls a policy once per tick.
 *
 * @param starts the map, with the tank's first cell as the start and the enemy's as the goal
 * @param route the seed of the enemy's route
 * @param maxTicks the ticks after which the pursuit is given up
 * @param operationLimit the operations that a call of the policy may spend
 */
record PursuitInstance(GridQuery starts, int route, int maxTicks, int operationLimit)
    implements Pursuit {
  private static final int MAX_OVERRUNS = 3;
  private static final int MAX_RECORDED_TICKS = 300;

  /**
   * Keeps the graphs of maps and the search buffers from run to run, for the worker's one thread.
   */
  private static final ThreadLocal<Pathfinder> FINDER = ThreadLocal.withInitial(Pathfinder::new);

  @Override
  public Outcome<List<Controls>> play(Function<Tank, Controls> policy, Run run) {
    Simulation simulation = new Simulation(this);
    List<Controls> inputs = new ArrayList<>();
    LongSummaryStatistics costs = new LongSummaryStatistics();
    Controls held = Controls.STOP;
    int overruns = 0;
    while (!simulation.isCaught() && inputs.size() < maxTicks && run.budget().spend()) {
      if (overruns <= MAX_OVERRUNS) {
        MeteredTank tank = new MeteredTank(simulation, inputs.size(), operationLimit, FINDER.get());
        Optional<Controls> chosen = tank.call(policy);
        overruns += chosen.isPresent() ? 0 : 1;
        held = overruns > MAX_OVERRUNS ? Controls.STOP : chosen.orElse(held);
        costs.accept(tank.spent());
        if (inputs.size() < MAX_RECORDED_TICKS) {
          run.metric(ChaseDomain.TICK_PREFIX + (inputs.size() + 1), (double) tank.spent());
        }
      }
      inputs.add(held);
      simulation.advance(held);
    }
    run.metric(ChaseDomain.MEAN_TICK, costs.getAverage());
    run.metric(ChaseDomain.HEAVIEST_TICK, (double) Math.max(0, costs.getMax()));
    run.metric(ChaseDomain.OVERRUNS, overruns);
    String message =
        overruns > MAX_OVERRUNS
            ? "the fourth overrun stopped the tank at tick " + costs.getCount()
            : "";
    return simulation.isCaught()
        ? Outcome.of(inputs).withMessage(message)
        : Outcome.<List<Controls>>none()
            .withMessage(message.isEmpty() ? "no catch in " + inputs.size() + " ticks" : message);
  }
}
