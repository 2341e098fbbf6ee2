package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.InputException;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.text.SystemEncoding;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. */
@Command(
    name = "gauntlet",
    description = "Runs competing algorithms over problem sets, checks every answer, and reports.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    footerHeading = "%nExample:%n",
    footer = "  gauntlet run tour")
public final class Gauntlet {
  static final int CHECK_FAILED = 1;
  private static final int BAD_INPUT = 2;
  private static final int HARNESS_FAILED = 3;

  /** The commands, in the order of the help. */
  private static final List<Class<?>> COMMANDS =
      List.of(
          InitCommand.class,
          RunCommand.class,
          CasesCommand.class,
          MatchCommand.class,
          CollectCommand.class,
          MergeCommand.class,
          CheckCommand.class,
          CheckHeuristicCommand.class,
          RescoreCommand.class,
          ExportCommand.class,
          ReportCommand.class,
          CompareCommand.class,
          TableCommand.class,
          ChartCommand.class,
          TuneCommand.class,
          HistoryCommand.class,
          ShowCommand.class,
          SourceCommand.class,
          DiffCommand.class,
          ListCommand.class,
          GenerateCommand.class,
          DownloadCommand.class,
          PerftCommand.class);

  private Gauntlet() {}

  /** Runs one command and exits with its code. */
  public static void main(String[] arguments) {
    System.setProperty("java.awt.headless", "true");
    // These spare picocli the search for Groovy and for converters that no flag needs.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    if (arguments.length > 0 && arguments[0].equals("run")) {
      HeadStart.begin();
    }
    PrintWriter out = new PrintWriter(Shell.standardOutput(), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.exit(execute(out, err, arguments));
  }

  static int execute(PrintWriter out, PrintWriter err, String... arguments) {
    try {
      SystemEncoding.require(System.getProperty("user.dir"));
      Stream.of(arguments).forEach(SystemEncoding::require);
    } catch (InputException e) {
      int code = fail(e, err);
      err.flush();
      return code;
    }
    CommandLine commands =
        parser(arguments)
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setParameterExceptionHandler((fault, given) -> refuse(fault, err))
            .setExecutionExceptionHandler((fault, command, parsed) -> fail(fault, err));

    try {
      int code = commands.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
      return out.checkError()
          ? fail(new IOException("not all output could be written"), err)
          : code;
    } catch (OutOfMemoryError e) {
      return fail(new IOException("the harness ran out of memory; give java a larger -Xmx"), err);
    } finally {
      err.flush();
    }
  }

  /**
   * The parser for some arguments. If they name a command, it knows only that one, because picocli
   * takes a tenth of a second to inspect them all.
   */
  static CommandLine parser(String... arguments) {
    CommandLine parser = new CommandLine(new Gauntlet());
    parser
        .getCommandSpec()
        .versionProvider(() -> new String[] {"Gauntlet " + Manifest.gauntletVersion()});
    COMMANDS.stream()
        .filter(
            command ->
                arguments.length > 0
                    && command.getAnnotation(Command.class).name().equals(arguments[0]))
        .findFirst()
        .<List<Class<?>>>map(List::of)
        .orElse(COMMANDS)
        .forEach(parser::addSubcommand);
    return parser;
  }

  private static int refuse(ParameterException fault, PrintWriter err) {
    err.println("gauntlet: " + fault.getMessage());
    UnmatchedArgumentException.printSuggestions(fault, err);
    err.println("See '" + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return BAD_INPUT;
  }

  private static int fail(Exception fault, PrintWriter err) {
    if (fault instanceof InputException) {
      err.println("gauntlet: " + fault.getMessage());
      return BAD_INPUT;
    }
    if (fault instanceof IOException || fault instanceof UncheckedIOException) {
      err.println("gauntlet: " + fault.getMessage());
    } else {
      fault.printStackTrace(err);
    }
    return HARNESS_FAILED;
  }
}
