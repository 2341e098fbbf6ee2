package dev.gauntlet.experiment.plan;

import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.settings.ValueSyntax;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One solver as the user entered it, before its sweeps are expanded. This is the only parser of
 * {@code --solver}, {@code --program} and {@code --param}.
 */
public sealed interface SolverSpec {
  /** Where it was entered, for messages and for relative paths. */
  SettingValue origin();

  /** The options or parameters, each with its values as they were typed. */
  List<Assignment> options();

  /** Returns this solver under a label, with other options. */
  SolverSpec with(String label, List<Assignment> options);

  /** The flags that enter this solver with other options. */
  List<String> flags(List<Assignment> options);

  /** A Java solver: {@code [LABEL=]NAME[:KEY=VALUE,...]}. */
  record Java(SettingValue origin, Optional<String> label, String name, List<Assignment> options)
      implements SolverSpec {
    private static final Pattern FORM = Pattern.compile("(?:([^=:]*)=)?([^=:]*)(?::(.*))?");

    static Java parse(SettingValue origin) {
      String text = origin.text().strip();
      Matcher form = FORM.matcher(text);
      if (!form.matches() || !Names.printable(text).equals(text)) {
        throw origin.error(
            "expected %s on one line, not '%s'"
                .formatted(Setting.SOLVER.placeholder(), Names.printable(text)));
      }
      Optional<String> label = Optional.ofNullable(form.group(1)).map(String::strip);
      if (label.filter(String::isEmpty).isPresent()) {
        throw origin.error("the label before '=' is empty");
      }
      List<Assignment> options =
          form.group(3) == null
              ? List.of()
              : origin.as(
                  any -> Stream.of(form.group(3).split(",", -1)).map(Assignment::parse).toList());
      return new Java(origin, label, form.group(2).strip(), options);
    }

    @Override
    public Java with(String otherLabel, List<Assignment> otherOptions) {
      return new Java(origin, Optional.of(otherLabel), name, otherOptions);
    }

    @Override
    public List<String> flags(List<Assignment> otherOptions) {
      return List.of(
          "--" + Setting.SOLVER,
          otherOptions.isEmpty() ? name : name + ":" + Sweep.joined(otherOptions));
    }
  }

  /** An outside program, {@code LABEL=COMMAND}, with the values that {@code --param} gives it. */
  record Outside(SettingValue origin, String label, String command, List<Assignment> options)
      implements SolverSpec {
    static Outside parse(SettingValue origin) {
      if (!origin.text().matches("(?s)\\s*[^=\\s][^=]*=.*")) {
        throw origin.error(
            "expected "
                + Setting.PROGRAM.placeholder()
                + ", not '"
                + Names.shortened(origin.text().strip())
                + "'");
      }
      Assignment program = origin.as(Assignment::parse);
      return new Outside(origin, Names.printable(program.key()), program.value(), List.of());
    }

    /** The names in braces in its command and in the build command. */
    public List<String> parameterNames(Settings settings) {
      return Stream.concat(
              Stream.of(command), settings.all(Setting.BUILD).stream().map(SettingValue::text))
          .flatMap(text -> Commands.placeholders(text).stream())
          .distinct()
          .toList();
    }

    @Override
    public Outside with(String otherLabel, List<Assignment> otherOptions) {
      return new Outside(origin, otherLabel, command, otherOptions);
    }

    @Override
    public List<String> flags(List<Assignment> otherOptions) {
      return Stream.concat(
              Stream.of("--" + Setting.PROGRAM, label + "=" + command),
              otherOptions.stream()
                  .flatMap(option -> Stream.of("--" + Setting.PARAM, label + ":" + option)))
          .toList();
    }
  }

  /** Reads the solvers that some settings enter: first the Java solvers, then the programs. */
  static List<SolverSpec> of(Settings settings) {
    List<Outside> programs = settings.all(Setting.PROGRAM).stream().map(Outside::parse).toList();
    Map<String, List<Assignment>> parameters = new HashMap<>();
    for (SettingValue value : settings.all(Setting.PARAM)) {
      Assignment parameter = value.as(Assignment::parse);
      int colon = parameter.key().lastIndexOf(':');
      if (colon < 0) {
        throw value.error(
            "expected "
                + Setting.PARAM.placeholder()
                + ", not '"
                + Names.shortened(value.text())
                + "'");
      }
      Outside program =
          value.as(
              any ->
                  Names.find(
                      "program", parameter.key().substring(0, colon), programs, Outside::label));
      List<Assignment> options =
          new Assignment(parameter.key().substring(colon + 1), parameter.value())
              .splitAtKeys(program.parameterNames(settings));
      // Bad values are blamed on --param here; later only the program's origin is known.
      options.forEach(option -> value.as(any -> ValueSyntax.parse(option)));
      parameters.computeIfAbsent(program.label(), label -> new ArrayList<>()).addAll(options);
    }
    return Stream.<SolverSpec>concat(
            settings.all(Setting.SOLVER).stream().map(Java::parse),
            programs.stream()
                .map(
                    program ->
                        program.with(
                            program.label(), parameters.getOrDefault(program.label(), List.of()))))
        .toList();
  }
}
