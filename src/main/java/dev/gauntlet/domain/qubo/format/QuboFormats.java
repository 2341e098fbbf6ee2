package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.ProblemSet;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.domain.qubo.pokemon.BattleRules;
import dev.gauntlet.text.FileFormat;
import dev.gauntlet.text.FileFormats;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The list of QUBO file formats, and the options that say how a file is read. */
public final class QuboFormats {
  private static final List<Parameter<?>> SENSE_ONLY = List.of(InstanceCollector.SENSE);
  private static final List<Parameter<?>> SENSE_AND_VARTYPE =
      List.of(InstanceCollector.SENSE, InstanceCollector.VARTYPE);
  private static final List<Parameter<?>> FORMAT_OPTIONS =
      Stream.concat(SENSE_AND_VARTYPE.stream(), BattleRules.PARAMETERS.stream()).toList();

  private static final FileFormat<ProblemSet<Qubo>> JSON =
      format(
          "json",
          "a dimod model in JSON",
          SENSE_ONLY,
          (source, options) -> DimodJsonFile.resembles(source),
          file -> new DimodJsonFile(file).read());

  private static final FileFormats<ProblemSet<Qubo>> FORMATS =
      new FileFormats<>(
          List.of(
              format(
                  "max-cut",
                  "a Max-Cut graph: 'n m', then m lines 'i j weight', numbered from 1",
                  SENSE_ONLY,
                  BlockFile::resemblesMaxCut,
                  file -> BlockFile.read(file, BlockFile.Kind.MAX_CUT)),
              format(
                  "bqp",
                  "OR-Library matrices: their count, then for each 'n m' and m lines 'i j weight', numbered from 1",
                  SENSE_ONLY,
                  (source, options) -> BlockFile.resemblesBqp(source),
                  file -> BlockFile.read(file, BlockFile.Kind.BQP)),
              format(
                  "biq-mac",
                  "a Biq Mac matrix: 'n m', then m lines 'i j weight', numbered from 1",
                  SENSE_ONLY,
                  BlockFile::resemblesBiqMac,
                  file -> BlockFile.read(file, BlockFile.Kind.BIQ_MAC)),
              format(
                  "qbsolv",
                  "a qbsolv file: 'p qubo ...', then lines 'i j weight', numbered from 0",
                  SENSE_ONLY,
                  (source, options) -> QbsolvFile.resembles(source),
                  QbsolvFile::read),
              format(
                  "coo",
                  "dimod COO: lines 'i j weight', numbered from 0",
                  SENSE_AND_VARTYPE,
                  CooFile::resembles,
                  file -> new CooFile(file).read()),
              JSON,
              format(
                  "matrix-market",
                  "a Matrix Market file: '%%MatrixMarket ...', the size, then the entries",
                  SENSE_AND_VARTYPE,
                  (source, options) -> MatrixMarketFile.resembles(source),
                  MatrixMarketFile::read),
              format(
                  "dimacs",
                  "a DIMACS graph for Max-Cut: 'p edge n m', then m lines 'e i j'",
                  SENSE_ONLY,
                  (source, options) -> DimacsFile.resembles(source),
                  DimacsFile::read),
              format(
                  "dense",
                  "a dense matrix: n rows of n numbers",
                  SENSE_AND_VARTYPE,
                  (source, options) -> DenseFile.resembles(source),
                  DenseFile::read),
              format(
                  "triples",
                  "a line 'n', then lines 'i j weight', numbered from 0",
                  SENSE_AND_VARTYPE,
                  (source, options) -> TriplesFile.resembles(source),
                  TriplesFile::read),
              format(
                  "pokemon",
                  "Pokémon opponents: a table with the columns types and moves",
                  BattleRules.PARAMETERS,
                  (source, options) -> OpponentsFile.resembles(source),
                  OpponentsFile::read)),
          (one, other) -> texts(one).equals(texts(other)));

  /** All options of the domain. */
  public static final List<Parameter<?>> PARAMETERS =
      Stream.concat(Stream.of(FORMATS.parameter()), FORMAT_OPTIONS.stream()).toList();

  private QuboFormats() {}

  /** Reads a problem file. */
  public static ProblemSet<Qubo> read(Source source, Options options) {
    // Only JSON starts with a brace. Asking the other formats would make each read its one long
    // line.
    boolean isJson = !isFormatNamed(options) && DimodJsonFile.resembles(source);
    return isJson ? JSON.reader().apply(source, options) : FORMATS.read(source, options);
  }

  /** Declares a format. Its reader refuses the options of other formats, so none is ignored. */
  private static FileFormat<ProblemSet<Qubo>> format(
      String name,
      String expected,
      List<Parameter<?>> ownOptions,
      BiPredicate<Source, Options> resembles,
      Consumer<InstanceCollector> reader) {
    return new FileFormat<>(
        name,
        expected,
        resembles,
        (source, options) -> {
          for (Parameter<?> option : FORMAT_OPTIONS) {
            if (options.given().containsKey(option.name()) && !ownOptions.contains(option)) {
              throw new InputException(
                      "the option %s does not apply to the format %s"
                          .formatted(option.name(), name))
                  .at(source.path());
            }
          }
          InstanceCollector file = new InstanceCollector(source, options, isFormatNamed(options));
          reader.accept(file);
          return file.toProblemSet(name + " (" + expected + ")");
        });
  }

  private static boolean isFormatNamed(Options options) {
    return options.find(FORMATS.parameter()).isPresent();
  }

  private static List<String> texts(ProblemSet<Qubo> set) {
    return set.problems().stream().map(problem -> CooFile.text(problem.instance())).toList();
  }
}
