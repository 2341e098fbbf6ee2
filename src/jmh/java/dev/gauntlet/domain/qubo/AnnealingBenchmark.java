package dev.gauntlet.domain.qubo;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Source;
import dev.gauntlet.domain.qubo.kernel.Ensemble;
import dev.gauntlet.domain.qubo.kernel.IsingModel;
import dev.gauntlet.domain.qubo.kernel.MetropolisThresholds;
import dev.gauntlet.text.TextFile;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A sweep of 64 replicas over 1000 variables of degree 20. An operation is one flip considered. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseSerialGC", "--add-modules=jdk.incubator.vector"})
public class AnnealingBenchmark {
  private static final int SIZE = 1000;
  private static final int REPLICAS = 64;

  /** The kind of weights, which sets the width of the lanes. */
  @Param({"sign", "integer", "real"})
  public String weights = "";

  /** Whether the replicas run in vector lanes. */
  @Param({"true", "false"})
  public boolean vector;

  private final RandomGenerator random = new SplittableRandom(1);
  private @Nullable Ensemble ensemble;

  /** Makes the replicas, at a temperature in the middle of an anneal. */
  @Setup
  public void prepare() {
    Options options =
        new Options(
            Map.of("kind", "max-cut", "variables", "" + SIZE, "degree", "20", "weights", weights));
    Source file = TextFile.of("graph", new QuboGenerator().generate(options, 1, 1));
    IsingModel model =
        IsingModel.of(new QuboDomain().read(file, Options.DEFAULTS).problems().get(0).instance());
    MetropolisThresholds thresholds = new MetropolisThresholds(REPLICAS, model);
    thresholds.resample(model.maxField() / 20.0, random);
    ensemble = Ensemble.of(model, REPLICAS, vector);
    ensemble.randomise(random);
    ensemble.setThresholds(thresholds);
  }

  /** One sweep. */
  @Benchmark
  @OperationsPerInvocation(SIZE * REPLICAS)
  public void sweep() {
    requireNonNull(ensemble).sweep(random.nextInt());
  }
}
