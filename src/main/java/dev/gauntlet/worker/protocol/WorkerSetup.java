package dev.gauntlet.worker.protocol;

import dev.gauntlet.api.Options;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.folder.ResultsWriter;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The first message to a worker: which solver it serves, and on what.
 *
 * @param inputs the folder that holds the problem files, by hash
 * @param sets the sets that tasks refer to
 * @param solver the name of the solver
 * @param options its options
 * @param command the words that start an outside program, in place of a solver
 * @param memoryBytes what an outside program may use
 * @param plugins the jars of the user's plug-ins
 * @param warmUp whether to run it on stand-ins before the first task
 */
public record WorkerSetup(
    Path inputs,
    List<Part> sets,
    String solver,
    Options options,
    List<String> command,
    long memoryBytes,
    List<Path> plugins,
    boolean warmUp) {
  /** The briefing for a contender of a results folder. */
  public static WorkerSetup of(
      ResultsWriter results, Contender contender, List<Part> sets, boolean warmUp) {
    return new WorkerSetup(
        results.inputs().toAbsolutePath(),
        sets,
        contender.solver(),
        contender.options(),
        results.command(contender),
        contender.limits().heapBytes(),
        results.plugins(),
        warmUp);
  }

  /**
   * The briefing for a player of a match. Its one set has no files, and stands for the game's
   * rules.
   */
  public static WorkerSetup ofPlayer(ResultsWriter results, Contender player, GameRules<?> game) {
    SetSource rules =
        new SetSource(
            game.domain().name(), "", game.options().given(), Map.of(), List.of(), List.of());
    return of(results, player, List.of(new Part(rules, List.of())), true);
  }

  public boolean isForMatch() {
    return sets.get(0).source().files().isEmpty();
  }

  /** The options of the domain. */
  public Options with() {
    return new Options(sets.get(0).source().with());
  }

  /**
   * The part of a set that the batch uses.
   *
   * @param source how to read the set
   * @param places the places of the instances picked
   */
  public record Part(SetSource source, List<Integer> places) {
    private void writeTo(DataOutput out) throws IOException {
      Wire.writeText(out, source.domain());
      Wire.writeText(out, source.name());
      Wire.writeMap(out, source.with(), value -> Wire.writeText(out, value));
      writeFiles(out, source.files());
      writeFiles(out, source.companions());
      Wire.writeAll(out, places, out::writeInt);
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

    private static Part readFrom(DataInput in) throws IOException {
      SetSource source =
          new SetSource(
              Wire.readText(in),
              Wire.readText(in),
              Wire.readMap(in, () -> Wire.readText(in)),
              Map.of(),
              readFiles(in),
              readFiles(in));
      return new Part(source, Wire.readAll(in, in::readInt));
    }
  }

  public void writeTo(DataOutput out) throws IOException {
    Wire.writeText(out, inputs.toString());
    Wire.writeAll(out, sets, part -> part.writeTo(out));
    Wire.writeText(out, solver);
    Wire.writeMap(out, options.given(), value -> Wire.writeText(out, value));
    Wire.writeAll(out, command, word -> Wire.writeText(out, word));
    out.writeLong(memoryBytes);
    Wire.writeAll(out, plugins, jar -> Wire.writeText(out, jar.toString()));
    out.writeBoolean(warmUp);
  }

  public static WorkerSetup readFrom(DataInput in) throws IOException {
    return new WorkerSetup(
        Path.of(Wire.readText(in)),
        Wire.readAll(in, () -> Part.readFrom(in)),
        Wire.readText(in),
        new Options(Wire.readMap(in, () -> Wire.readText(in))),
        Wire.readAll(in, () -> Wire.readText(in)),
        in.readLong(),
        Wire.readAll(in, () -> Path.of(Wire.readText(in))),
        in.readBoolean());
  }
}
