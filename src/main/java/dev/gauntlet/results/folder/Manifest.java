package dev.gauntlet.results.folder;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.Shard;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The content of {@code manifest.json}: the sets, solvers and commands that a folder's results come
 * from.
 *
 * @param format the version of the folder's layout
 * @param sets the sets, each with the solvers entered for it
 * @param matches the matches, each with its players
 * @param launches each command that added to the folder, oldest first
 * @param instancesSha256 the hash of {@code instances.csv} as Gauntlet wrote it; empty if not known
 */
public record Manifest(
    int format,
    List<SetEntry> sets,
    List<MatchEntry> matches,
    List<Launch> launches,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String instancesSha256) {
  static final String NAME = "manifest.json";
  static final int FORMAT = 1;
  static final Manifest EMPTY = new Manifest(FORMAT, List.of(), List.of(), List.of(), "");

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(SerializationFeature.INDENT_OUTPUT)
          .build();

  /**
   * A set and its solvers.
   *
   * @param source how to read it again
   * @param scoreUnit what its scores count
   * @param notes what the user was told about how it was read
   * @param warnings the problems in its files that may make results wrong
   * @param rankBy the measure that the user chose for its ranking; empty for the default
   * @param contest whether it has rules for all its answers together
   * @param judgeFiles the hashes of the files that its scorer and its tester use
   * @param solvers the definition of each solver, by label
   * @param timeSpent the labels that have used up their total time
   */
  public record SetEntry(
      SetSource source,
      String scoreUnit,
      List<String> notes,
      List<String> warnings,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String rankBy,
      boolean contest,
      @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> judgeFiles,
      Map<String, Map<String, String>> solvers,
      Set<String> timeSpent) {
    /** Returns a copy with only some of the solvers. */
    SetEntry withSolvers(Predicate<String> isKept) {
      Map<String, Map<String, String>> kept = new LinkedHashMap<>(solvers);
      kept.keySet().removeIf(isKept.negate());
      Set<String> spent = new TreeSet<>(timeSpent);
      spent.retainAll(kept.keySet());
      return new SetEntry(
          source, scoreUnit, notes, warnings, rankBy, contest, judgeFiles, kept, spent);
    }

    /** The definition of one of its solvers. */
    public SolverDefinition definition(String label) {
      return new SolverDefinition(solvers.getOrDefault(label, Map.of()));
    }
  }

  /**
   * A match and its players.
   *
   * @param name what {@code games.csv} calls it
   * @param domain the name of the domain
   * @param with the options of the domain
   * @param conditions its clock and openings
   * @param players the definition of each player, by label
   * @param tests the sequential test of the last command, if it had one
   */
  public record MatchEntry(
      String name,
      String domain,
      Map<String, String> with,
      Map<String, String> conditions,
      Map<String, Map<String, String>> players,
      List<TestEntry> tests) {}

  /** A sequential test of the lead that {@code player} has over {@code opponent}. */
  public record TestEntry(
      String player, String opponent, double elo0, double elo1, boolean normalized) {}

  /**
   * One {@code run} command.
   *
   * @param started when it began, in UTC
   * @param command the command line
   * @param note the user's words
   * @param commit the git commit of the user's folder; empty if it is no checkout
   * @param dirty whether a tracked file differed from that commit
   * @param version the version of Gauntlet
   * @param machine the computer
   * @param jobs the parallel runs
   * @param batches the settings of each batch and match, with flags and defaults of the file merged
   *     in
   * @param heapMb the heap of each solver's workers, by label
   * @param shards the shard that it was to run, if it was not to run all
   * @param plugins the hashes of the plug-ins' jars, which are among the inputs
   */
  public record Launch(
      String started,
      String command,
      String note,
      @JsonSetter(nulls = Nulls.AS_EMPTY) String commit,
      boolean dirty,
      String version,
      Machine machine,
      int jobs,
      List<Map<String, List<String>>> batches,
      Map<String, Long> heapMb,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<ShardEntry> shards,
      @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> plugins) {
    /** Describes a command that starts now. */
    public static Launch of(Experiment experiment, String command) {
      Map<String, Long> heaps = new LinkedHashMap<>();
      experiment.batches().stream()
          .flatMap(batch -> batch.contenders().stream())
          .forEach(contender -> heaps.put(contender.label(), contender.limits().heapBytes() >> 20));
      Optional<Checkout> checkout = Checkout.of(experiment);
      return new Launch(
          Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
          command,
          experiment.note(),
          checkout.map(Checkout::commit).orElse(""),
          checkout.filter(Checkout::isDirty).isPresent(),
          gauntletVersion(),
          experiment.machine(),
          experiment.jobs(),
          Stream.concat(
                  experiment.batches().stream().map(Batch::settings),
                  experiment.matches().stream().map(Match::settings))
              .map(Settings::asText)
              .toList(),
          heaps,
          List.of(),
          experiment.plugins());
    }

    /** The checkout that the command was started from, if there was one. */
    public Optional<Checkout> checkout() {
      return commit.isEmpty() ? Optional.empty() : Optional.of(new Checkout(commit, dirty));
    }

    /** Returns this command as another computer carries it out. */
    public Launch on(Machine other) {
      return new Launch(
          started, command, note, commit, dirty, version, other, jobs, batches, heapMb, shards,
          plugins);
    }

    /** Returns this command for one shard, which has {@code size} runs and games. */
    public Launch limitedTo(Shard shard, long size) {
      return new Launch(
          started,
          command,
          note,
          commit,
          dirty,
          version,
          machine,
          jobs,
          batches,
          heapMb,
          List.of(new ShardEntry(shard.number(), shard.count(), size)),
          plugins);
    }
  }

  /** Shard {@code number} of {@code count}, which has {@code size} runs and games. */
  public record ShardEntry(int number, int count, long size) {}

  /** The version of the running Gauntlet. */
  public static String gauntletVersion() {
    return requireNonNullElse(Manifest.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  /** The entry for the set of this domain and name. */
  Optional<SetEntry> entry(SetSource source) {
    InstanceKey first = new InstanceKey(source.domain(), source.name(), 1);
    return sets.stream().filter(entry -> first.isIn(entry.source())).findFirst();
  }

  /** Does the slow first use of the JSON library, so that another thread can do it early. */
  public static void loadMapper() {
    JSON.writerFor(Manifest.class);
    JSON.readerFor(Manifest.class);
  }

  static Manifest read(Path file) {
    try (Reader text = TextFile.at(file).reader()) {
      JsonNode tree = JSON.readTree(text);
      if (tree.path("format").asInt() != FORMAT) {
        throw new InputException(
                "this Gauntlet reads format %d, not '%s'"
                    .formatted(FORMAT, tree.path("format").asText()))
            .at(file.toString());
      }
      tree.path("sets").forEach(Manifest::addWarningsIfAbsent);
      return JSON.treeToValue(tree, Manifest.class);
    } catch (JsonProcessingException e) {
      String line =
          e.getLocation() == null || e.getLocation().getLineNr() < 1
              ? ""
              : ":" + e.getLocation().getLineNr();
      throw new InputException("the file is damaged: " + e.getOriginalMessage()).at(file + line);
    } catch (IOException e) {
      throw ErrorMessages.unreadable(file.toString(), e);
    }
  }

  /**
   * Migrates a manifest without the key {@code warnings}. Such a manifest has each warning among
   * the notes, as FILE: warning: TEXT.
   */
  private static void addWarningsIfAbsent(JsonNode set) {
    if (set instanceof ObjectNode entry && !set.has("warnings")) {
      ArrayNode warnings = entry.putArray("warnings");
      set.path("notes")
          .valueStream()
          .map(JsonNode::asText)
          .filter(note -> note.contains(": warning: "))
          .forEach(note -> warnings.add(note.replaceFirst(": warning: ", ": ")));
    }
  }

  void write(Path file) throws IOException {
    AtomicFile.write(file, JSON.writeValueAsString(this), Stream.of("\n"));
  }
}
