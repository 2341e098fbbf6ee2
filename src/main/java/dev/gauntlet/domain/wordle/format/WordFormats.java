package dev.gauntlet.domain.wordle.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.FileFormat;
import dev.gauntlet.text.FileFormats;
import java.util.List;
import java.util.OptionalInt;

/** The list of formats for word files. */
final class WordFormats {
  /** The option {@code format}. */
  static final Parameter<String> FORMAT = formats(OptionalInt.empty()).parameter();

  private WordFormats() {}

  static WordFile readSecrets(Source source, Options options) {
    return formats(OptionalInt.empty()).read(source, options);
  }

  /**
   * Reads the file of the option {@code guesses}. It need not have the format of the secrets, so
   * the option {@code format} applies to it only if it cannot be read otherwise.
   */
  static WordFile readGuesses(Source source, Options options, OptionalInt letters) {
    try {
      return formats(letters).read(source, Options.DEFAULTS);
    } catch (InputException e) {
      if (options.find(FORMAT).isEmpty()) {
        throw e;
      }
      return formats(letters).read(source, options);
    }
  }

  private static FileFormats<WordFile> formats(OptionalInt letters) {
    return new FileFormats<>(
        List.of(
            new FileFormat<>(
                "list",
                "words between line ends, spaces or commas",
                (source, options) ->
                    !JsonWordFile.resembles(source) && !WordTable.resembles(source),
                (source, options) -> readList(source, options, letters)),
            new FileFormat<>(
                "csv",
                "a table with a column 'word'",
                (source, options) -> !JsonWordFile.resembles(source) && WordTable.resembles(source),
                (source, options) -> WordTable.read(source, letters)),
            new FileFormat<>(
                "json",
                "an array of words in JSON or JavaScript, perhaps inside an object",
                (source, options) -> JsonWordFile.resembles(source),
                (source, options) -> JsonWordFile.read(source, letters))),
        (one, other) -> one.allWords().equals(other.allWords()));
  }

  private static WordFile readList(Source source, Options options, OptionalInt letters) {
    WordFile file = PlainWordFile.read(source, letters);
    if (options.find(FORMAT).isEmpty()) {
      WordTable.doubtAboutPlainList(source).ifPresent(file.warnings()::add);
    }
    return file;
  }
}
