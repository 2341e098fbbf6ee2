package dev.gauntlet.worker.protocol;

import dev.gauntlet.api.Options;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.problems.SetSource;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The first message to a worker: which solver it runs, and on what.
 *
 * @param domain the name of the domain
 * @param subject the problem sets or the game
 * @param definition the solver's name, and the settings that define its runs
 * @param options the solver's options
 * @param plugins the jars of the user's plug-ins
 * @param warmsUp whether to run the solver on stand-ins before the first task
 */
public record WorkerSetup(
    String domain,
    Subject subject,
    SolverDefinition definition,
    Options options,
    List<Path> plugins,
    boolean warmsUp) {
  /** What a worker's tasks refer to. */
  public sealed interface Subject {}

  /**
   * The problem sets of a batch.
   *
   * @param inputs the folder that holds the problem files, by hash
   * @param sets the problem sets
   */
  public record ProblemSets(Path inputs, List<PickedSet> sets) implements Subject {}

  /**
   * The game of a match.
   *
   * @param rules the options of the domain
   */
  public record MatchGame(Options rules) implements Subject {}

  /**
   * A problem set, and the instances that a batch has picked from it.
   *
   * @param source how to read the set
   * @param instances the instance numbers
   */
  public record PickedSet(SetSource source, List<Integer> instances) {}

  public WorkerSetup withoutWarmUp() {
    return new WorkerSetup(domain, subject, definition, options, plugins, false);
  }

  public void writeTo(DataOutput out) throws IOException {
    Wire.writeText(out, domain);
    out.writeBoolean(subject instanceof ProblemSets);
    if (subject instanceof ProblemSets batch) {
      Wire.writeText(out, batch.inputs().toString());
      Wire.writeAll(out, batch.sets(), set -> writeSet(out, set));
    } else if (subject instanceof MatchGame game) {
      Wire.writeTexts(out, game.rules().given());
    }
    Wire.writeTexts(out, definition.entries());
    Wire.writeTexts(out, options.given());
    Wire.writeAll(out, plugins, jar -> Wire.writeText(out, jar.toString()));
    out.writeBoolean(warmsUp);
  }

  public static WorkerSetup readFrom(DataInput in) throws IOException {
    return new WorkerSetup(
        Wire.readText(in),
        in.readBoolean()
            ? new ProblemSets(Path.of(Wire.readText(in)), Wire.readAll(in, () -> readSet(in)))
            : new MatchGame(new Options(Wire.readTexts(in))),
        new SolverDefinition(Wire.readTexts(in)),
        new Options(Wire.readTexts(in)),
        Wire.readAll(in, () -> Path.of(Wire.readText(in))),
        in.readBoolean());
  }

  private static void writeSet(DataOutput out, PickedSet set) throws IOException {
    Wire.writeText(out, set.source().domain());
    Wire.writeText(out, set.source().name());
    Wire.writeTexts(out, set.source().with());
    writeFiles(out, set.source().files());
    writeFiles(out, set.source().companions());
    Wire.writeAll(out, set.instances(), out::writeInt);
  }

  private static PickedSet readSet(DataInput in) throws IOException {
    SetSource source =
        new SetSource(
            Wire.readText(in),
            Wire.readText(in),
            Wire.readTexts(in),
            Map.of(),
            readFiles(in),
            readFiles(in));
    return new PickedSet(source, Wire.readAll(in, in::readInt));
  }

  private static void writeFiles(DataOutput out, List<SetSource.InputFile> files)
      throws IOException {
    Wire.writeAll(
        out,
        files,
        file -> {
          Wire.writeText(out, file.path());
          Wire.writeText(out, file.sha256());
        });
  }

  private static List<SetSource.InputFile> readFiles(DataInput in) throws IOException {
    return Wire.readAll(in, () -> new SetSource.InputFile(Wire.readText(in), Wire.readText(in)));
  }
}
