package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Display;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Generator;
import dev.gauntlet.api.HasDisplays;
import dev.gauntlet.api.HasGenerator;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.format.CooFile;
import dev.gauntlet.domain.qubo.format.QuboFormats;
import dev.gauntlet.domain.qubo.kernel.IsingModel;
import dev.gauntlet.domain.qubo.kernel.LaneWidth;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The domain {@code qubo}. An answer gives each variable a value, and scores the objective. */
public final class QuboDomain implements Domain<Qubo, boolean[]>, HasDisplays, HasGenerator {
  public static final String NAME = "qubo";

  /** Makes the domain, which holds no state. */
  public QuboDomain() {}

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String description() {
    return "QUBO, Ising and Max-Cut instances, and the Pokémon type model.";
  }

  @Override
  public String scoreUnit() {
    return "objective";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return QuboFormats.PARAMETERS;
  }

  @Override
  public ProblemSet<Qubo> read(Source source, Options options) {
    return QuboFormats.read(source, options);
  }

  @Override
  public String instanceText(Qubo qubo) {
    return CooFile.text(qubo);
  }

  @Override
  public String answerText(boolean[] assignment) {
    StringBuilder bits = new StringBuilder(assignment.length);
    for (boolean value : assignment) {
      bits.append(value ? '1' : '0');
    }
    return bits.toString();
  }

  @Override
  public Verdict judge(Qubo qubo, String answer) {
    return QuboJudge.judge(qubo, answer);
  }

  @Override
  public Sense sense(Qubo qubo) {
    return qubo.sense();
  }

  @Override
  public Map<String, String> features(Qubo qubo) {
    Map<String, String> features = new LinkedHashMap<>();
    features.put("variables", Integer.toString(qubo.size()));
    features.put("degree", Long.toString(Math.round(2.0 * qubo.couplers() / qubo.size())));
    return features;
  }

  @Override
  public Optional<Qubo> standIn(Qubo qubo) {
    return Optional.of(StandIns.of(LaneWidth.of(IsingModel.of(qubo))));
  }

  @Override
  public Generator generator() {
    return new QuboGenerator();
  }

  @Override
  public String draw(Qubo qubo) {
    return QuboPicture.draw(qubo);
  }

  @Override
  public List<String> drawFrames(Qubo qubo, String answer) {
    return List.of(
        QuboPicture.draw(qubo) + QuboPicture.decode(qubo, AssignmentText.parse(qubo, answer)));
  }

  @Override
  public List<Display> displays() {
    return List.of(
        new Display.MissingFamily(
            AlgorithmFamily.BFS,
            "all assignments lie at the same depth, so it would only list them, as the solver exact does without storing any."),
        new Display.MissingFamily(
            AlgorithmFamily.BIDIRECTIONAL,
            "the goal is the unknown optimum, so there is no state to search back from."),
        new Display.MissingFamily(
            AlgorithmFamily.IDA_STAR,
            "nearly every node has a bound of its own, so each pass would add only a few nodes to the last."),
        new Display.MissingFamily(
            AlgorithmFamily.MINIMAX,
            "there is no opponent, and no sequence of moves to commit to one at a time."));
  }
}
