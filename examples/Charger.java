import dev.gauntlet.api.BasicSolver;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.chase.Controls;
import dev.gauntlet.api.chase.Pursuit;
import java.util.List;

/** A policy for the domain chase. */
public class Charger extends BasicSolver<Pursuit, List<Controls>> {
  public Charger() {
    super("chase", "charger", "Drives at the enemy, walls or no walls.");
  }

  @Override
  public Outcome<List<Controls>> solve(Pursuit pursuit, Run run) {
    return pursuit.play(tank -> Controls.towards(tank.angleTo(tank.enemy())), run);
  }
}
