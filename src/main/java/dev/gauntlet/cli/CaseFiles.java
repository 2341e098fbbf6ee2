package dev.gauntlet.cli;

import dev.gauntlet.api.HasJavaSolversOnly;
import dev.gauntlet.api.InputException;
import dev.gauntlet.capability.Attachment;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.problems.AnswerFileNames;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.results.folder.Attachments;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.SystemEncoding;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipException;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOBiConsumer;

/** Writes stored cases as plain files, for {@code show --out}. It runs nothing. */
final class CaseFiles {
  private static final String INPUT = "input.txt";
  private static final String OUTPUT = "output.txt";

  private final ResultsFolder results;
  private final InstanceSet<?> set;

  CaseFiles(ResultsFolder results, InstanceSet<?> set) {
    this.results = results;
    this.set = set;
  }

  /**
   * Writes the files of some runs on different instances, in place of the files that were shown
   * there before. If there are several runs, each gets a folder with its instance's name. Returns
   * the files.
   */
  List<Path> write(List<RunRow> runs, Path destination) throws IOException {
    List<String> fileNames = AnswerFileNames.of(set);
    Map<String, String> prefixes = new HashMap<>();
    runs.forEach(
        run ->
            prefixes.put(
                run.id(),
                runs.size() == 1
                    ? ""
                    : FilenameUtils.removeExtension(fileNames.get(numberOf(run) - 1)) + "/"));
    Set<String> written = new TreeSet<>();
    try (OutputFolder folder = new OutputFolder(destination, "case", results.inputs());
        Answers answers = results.answers(runs.stream())) {
      IOBiConsumer<String, AtomicFile.Content> files =
          (name, content) -> {
            SystemEncoding.require(name);
            if (written.add(name)) {
              folder.write(name, content);
            }
          };
      for (RunRow run : runs) {
        String prefix = prefixes.get(run.id());
        files.accept(prefix + INPUT, text(input(numberOf(run))));
        Optional<String> answer = answers.find(run.id());
        if (answer.isPresent()) {
          files.accept(prefix + OUTPUT, text(set.programOutput(numberOf(run), answer.get())));
        }
      }
      Attachments.forEach(
          results.path(),
          prefixes.keySet(),
          (run, attachments) -> {
            // The scorer's pictures come last, and win over a tester's of the same name.
            for (ListIterator<Attachment> each = attachments.listIterator(attachments.size());
                each.hasPrevious(); ) {
              Attachment file = each.previous();
              files.accept(prefixes.get(run) + file.name(), stream -> unpack(file, stream));
            }
          });
      for (RunRow run : runs) {
        if (keepsStandardError(run)) {
          files.accept(prefixes.get(run.id()) + Attachment.STANDARD_ERROR, text(""));
        }
      }
      folder.commit();
    }
    return written.stream().map(destination::resolve).toList();
  }

  /**
   * Whether a run that has no stored standard error printed nothing there. Java solvers and older
   * folders have only logs.
   */
  private boolean keepsStandardError(RunRow run) {
    return Attachments.areKeptIn(results.path())
        && results.manifest().sets().stream()
            .filter(entry -> run.key().instance().isIn(entry.source()))
            .allMatch(entry -> entry.definition(run.key().solver()).solverName().isEmpty());
  }

  private String input(int number) {
    return set.domain() instanceof HasJavaSolversOnly ? set.draw(number) : set.programInput(number);
  }

  private void unpack(Attachment file, OutputStream target) throws IOException {
    try (InputStream content = file.open()) {
      content.transferTo(target);
    } catch (ZipException | EOFException e) {
      throw new InputException("the stored " + file.name() + " is damaged")
          .at(results.path().toString());
    }
  }

  private static int numberOf(RunRow run) {
    return run.key().instance().number();
  }

  private static AtomicFile.Content text(String text) {
    return stream -> stream.write(Bytes.fromText(text));
  }
}
