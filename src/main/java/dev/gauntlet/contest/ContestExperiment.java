package dev.gauntlet.contest;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.output.OutputFile;
import dev.gauntlet.process.Commands;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The commented experiment file for a contest folder. */
public final class ContestExperiment {
  private static final String SEEDS_FOLDER = "seeds";
  private static final int SEEDS = 50;
  private static final List<String> FEATURE_NAMES = List.of("n", "m", "k", "l");

  private final ContestFolder folder;
  private final Set<String> builds = new LinkedHashSet<>();
  private final StringBuilder keys = new StringBuilder();
  private final StringBuilder judgeKeys = new StringBuilder();
  private final List<String> findings = new ArrayList<>();
  private boolean needsSeedFiles;

  /**
   * Looks at a folder. It runs nothing.
   *
   * @param solver the solver's source file, if the user has named it
   * @param sense which way scores get better, if the user has said so
   * @throws InputException if the folder has no solver, no judge or no inputs
   */
  public ContestExperiment(
      Path root, Optional<Path> solver, Optional<Sense> sense, String timeLimit)
      throws IOException {
    folder = new ContestFolder(root);
    Path source = solver.orElseGet(this::likeliestSolver);
    if (Language.of(source).isEmpty() || !Files.isRegularFile(folder.resolve(source))) {
      throw new InputException("this is no source file in C++, C, Rust, Java, Python or the shell")
          .at(source.toString());
    }
    String command = use(folder.recipe(source)).commandWith("");
    findings.add("Solver: " + source);
    Optional<TopcoderTester> topcoder = TopcoderTester.in(folder);
    String problems = topcoder.map(this::addTopcoder).orElseGet(this::addTools);
    addSense(sense.or(() -> topcoder.flatMap(TopcoderTester::sense)));
    add(keys, "Each file is one case.", "problems", List.of(problems));
    if (!builds.isEmpty()) {
      add(keys, "The shell runs this before each batch.", "build", String.join(" && ", builds));
    }
    add(
        keys,
        "LABEL=COMMAND. The program reads a case from standard input, and prints its answer.",
        "program",
        List.of("mine=" + command));
    add(
        keys,
        "These are kept with each run, for 'gauntlet source' and 'gauntlet diff'. Add new files here.",
        "source",
        folder.sourcesOf(source));
    add(
        keys,
        "Set this to the contest's limit. A tester's own time counts too.",
        "time-limit",
        timeLimit);
  }

  private Path likeliestSolver() {
    List<Path> solvers = folder.solvers();
    if (solvers.isEmpty()) {
      throw new InputException(
          "this folder has no solver; write one in C++, C, Rust, Java or Python, such as main.cpp, or name its file");
    }
    if (solvers.size() > 1) {
      findings.add(
          "Of several source files, the likeliest was taken; 'gauntlet init FILE' takes another.");
    }
    return solvers.get(0);
  }

  private Recipe use(Recipe recipe) {
    if (!recipe.build().isEmpty()) {
      builds.add(Commands.quoted(recipe.build()));
    }
    return recipe;
  }

  /** Returns the folder of the cases. */
  private String addTopcoder(TopcoderTester tester) {
    needsSeedFiles = folder.filesIn(SEEDS_FOLDER).findAny().isEmpty();
    findings.add("Tester: " + tester.jar());
    findings.add("Cases: %s/, with one seed in each file".formatted(SEEDS_FOLDER));
    add(
        judgeKeys,
        "The tester makes the case from its seed, starts the program, and scores it.",
        "tester",
        tester.command());
    add(judgeKeys, "The tester gives this score to a failure.", "invalid-score", -1);
    add(
        judgeKeys,
        "The tester's files to keep, for 'gauntlet show --out'.",
        "pictures",
        "*.in *.out *.png");
    return SEEDS_FOLDER;
  }

  /** Returns the folder of the cases. */
  private String addTools() {
    Optional<Recipe> tester = folder.tool(ContestFolder.TESTER).map(this::use);
    Optional<Recipe> scorer = folder.tool(ContestFolder.SCORER).map(this::use);
    if (tester.isEmpty() && scorer.isEmpty()) {
      throw new InputException(
          "this folder has no judge; unpack AtCoder's tools/ or Topcoder's tester.jar here, or write a scorer such as score.py, which takes the input file and the output file and prints 'Score = N'");
    }
    tester.ifPresent(
        recipe -> {
          findings.add("Tester: " + recipe.commandWith(""));
          add(
              judgeKeys,
              "The tester starts the program and talks to it.",
              "tester",
              recipe.commandWith(""));
        });
    scorer.ifPresent(
        recipe -> {
          findings.add("Scorer: " + recipe.commandWith(""));
          add(
              judgeKeys,
              "The scorer prints 'Score = N'. A picture that it writes is kept.",
              "scorer",
              recipe.commandWith("{input} {output}"));
          add(
              judgeKeys,
              "Write \"project\" if the scorer opens other files of this folder.",
              "scorer-folder",
              "empty");
        });
    Optional<String> inputs = folder.inputFolder();
    inputs.ifPresent(this::addFeatures);
    String problems = inputs.orElseGet(this::generatedInputs);
    findings.add("Cases: " + problems + "/");
    return problems;
  }

  /** AtCoder's generator reads tools/seeds.txt, and writes the folder "in" where it is run. */
  private String generatedInputs() {
    Optional<Recipe> generator = folder.tool(ContestFolder.GENERATOR);
    if (generator.isEmpty() || !Files.isRegularFile(folder.resolve(Path.of("tools/seeds.txt")))) {
      throw new InputException("this folder has no cases; put one file for each into in/");
    }
    builds.add("(test -d in || %s)".formatted(use(generator.get()).commandWith("tools/seeds.txt")));
    return "in";
  }

  private void addFeatures(String inputs) {
    int count = Math.min(folder.leadingNumbers(inputs), FEATURE_NAMES.size());
    if (count > 0) {
      add(
          judgeKeys,
          "Names for the first numbers of each case, as in --where n=50..100. Rename them as you like.",
          "features",
          String.join(",", FEATURE_NAMES.subList(0, count)));
    }
  }

  private void addSense(Optional<Sense> known) {
    add(
        judgeKeys,
        "\"max\" if a higher score is better, and \"min\" if a lower one is.",
        "sense",
        Names.typed(known.orElse(Sense.MAX)));
    findings.add(
        known
            .map(sense -> (sense == Sense.MAX ? "Higher" : "Lower") + " scores are better.")
            .orElse(
                "Higher scores are taken as better. If lower ones are, set sense = \"min\" in the file."));
  }

  /** JSON's strings, numbers and arrays are valid TOML. */
  private static void add(StringBuilder table, String comment, String key, Object value) {
    table.append(
        "\n# %s\n%s = %s\n"
            .formatted(comment, key, new JsonMapper().valueToTree(value).toString()));
  }

  /** What was found, a line for each thing. */
  public List<String> findings() {
    return List.copyOf(findings);
  }

  /** Writes the file, which must be new, and the seeds of a Topcoder tester if there are none. */
  public void write(Path file) throws IOException {
    String text =
        "# 'gauntlet run' in this folder runs this experiment. Each flag of run is a key here.\nformat = 1\ndomain = \"scored\"\n"
            + keys
            + "\n[with]"
            + judgeKeys;
    OutputFile.create(file, AtomicFile.Content.of(text));
    for (int seed = 1; needsSeedFiles && seed <= SEEDS; seed++) {
      OutputFile.create(
          folder.resolve(Path.of(SEEDS_FOLDER, seed + ".txt")), AtomicFile.Content.of(seed + "\n"));
    }
  }
}
