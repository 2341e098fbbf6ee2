package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.results.copies.ProgramCopies;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * One version of a program, as a results folder keeps it.
 *
 * @param results the folder
 * @param command the program's command
 * @param files the copy of each of its files, by name
 */
record ProgramVersion(ResultsFolder results, String command, SortedMap<String, Path> files) {
  /** A file with a zero byte in so many first bytes is binary, as for git. */
  private static final int SNIFFED_BYTES = 8000;

  /**
   * The version of the program with a label. The label is not needed if all programs of the folder
   * have the same files.
   */
  static ProgramVersion in(Path folder, Optional<String> label) throws IOException {
    ResultsFolder results = ResultsFolder.read(folder);
    Map<String, SolverDefinition> programs = new LinkedHashMap<>();
    Stream.concat(
            results.manifest().sets().stream().map(Manifest.SetEntry::solvers),
            results.manifest().matches().stream().map(Manifest.MatchEntry::players))
        .forEach(
            solvers ->
                solvers.forEach(
                    (name, entries) -> programs.put(name, new SolverDefinition(entries))));
    programs.values().removeIf(definition -> definition.solverName().isPresent());
    if (programs.isEmpty()) {
      throw new InputException(
              "the folder has no outside program; a plug-in's jar, with its sources, is in inputs/")
          .at(folder.toString());
    }
    if (label.isEmpty()
        && programs.values().stream().map(SolverDefinition::hashesOfCopies).distinct().count()
            > 1) {
      throw new InputException(
              "choose a program with --solver: " + String.join(", ", programs.keySet()))
          .at(folder.toString());
    }
    SolverDefinition program =
        label
            .map(
                name ->
                    Names.find("program", name, programs.entrySet(), Map.Entry::getKey).getValue())
            .orElseGet(() -> programs.values().iterator().next());
    return new ProgramVersion(
        results, program.setting(Setting.PROGRAM).orElse(""), ProgramCopies.of(program, folder));
  }

  List<String> hashes() {
    return files.values().stream().map(Hashes::sha256).toList();
  }

  /** The text of each file that is not binary, by name. */
  SortedMap<String, String> texts() throws IOException {
    SortedMap<String, String> texts = new TreeMap<>();
    for (Map.Entry<String, Path> file : files.entrySet()) {
      try (InputStream stream = Files.newInputStream(file.getValue())) {
        if (!ArrayUtils.contains(stream.readNBytes(SNIFFED_BYTES), (byte) 0)) {
          texts.put(file.getKey(), new String(Files.readAllBytes(file.getValue()), UTF_8));
        }
      }
    }
    if (texts.isEmpty()) {
      throw new InputException(
              "the folder has no source of this program; name the files with --source when you run it")
          .at(results.path().toString());
    }
    return texts;
  }
}
