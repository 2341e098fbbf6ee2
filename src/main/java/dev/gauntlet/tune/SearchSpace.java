package dev.gauntlet.tune;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.gauntlet.api.InputException;
import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The one solver or program that is tuned, and the settings to try. */
final class SearchSpace {
  private final SettingValue origin;
  private final boolean isProgram;
  private final String name;
  private final List<Dimension> dimensions;

  /** Settings under a label. */
  record Candidate(String label, List<Assignment> values) {}

  SearchSpace(Settings settings) {
    List<SettingValue> entered =
        Stream.concat(settings.all(Setting.SOLVER).stream(), settings.all(Setting.PROGRAM).stream())
            .toList();
    if (entered.size() != 1) {
      throw new InputException("tune takes one --solver or one --program");
    }
    for (Setting limit : List.of(Setting.TIME_LIMIT, Setting.NODE_LIMIT, Setting.MEMORY_LIMIT)) {
      Optional<SettingValue> swept =
          settings.find(limit).filter(value -> value.text().contains("|"));
      if (swept.isPresent()) {
        throw swept.get().error("tune races under one limit, not a sweep of them");
      }
    }
    origin = entered.get(0);
    isProgram = settings.all(Setting.SOLVER).isEmpty();
    String[] parts = origin.text().replaceFirst("^[^=:]*=", "").split(":", 2);
    name = isProgram ? origin.as(Assignment::parse).value() : parts[0];
    Stream<String> texts =
        isProgram
            ? settings.all(Setting.PARAM).stream()
                .map(value -> value.text().replaceFirst("^[^=]*:", ""))
            : Stream.of(parts).skip(1).flatMap(options -> Stream.of(options.split(",", -1)));
    dimensions = texts.map(Dimension::parse).toList();
    if (dimensions.stream().noneMatch(Dimension::varies)) {
      throw origin.error(
          "nothing varies; give an option values such as a|b, 1..9 or 1..1000:log, in plain numbers");
    }
  }

  /**
   * A solver's own defaults; for a program, the first of each list and the middle of each range.
   */
  Candidate usual() {
    return new Candidate(
        "default",
        dimensions.stream()
            .filter(each -> isProgram || !each.varies())
            .map(each -> each.at(each.values().contains("|") ? 0 : 0.5))
            .toList());
  }

  /** Different settings from a seeded Latin hypercube; fewer if there are no more. */
  List<Candidate> sample(int count) {
    Random random = new Random(1);
    Set<List<Assignment>> found = new LinkedHashSet<>();
    for (int attempt = 0; attempt < 20 && found.size() < count; attempt++) {
      List<List<Integer>> strata =
          dimensions.stream().map(each -> shuffled(count, random)).toList();
      IntStream.range(0, count)
          .forEach(
              point ->
                  found.add(
                      IntStream.range(0, dimensions.size())
                          .mapToObj(
                              axis ->
                                  dimensions
                                      .get(axis)
                                      .at(
                                          (strata.get(axis).get(point) + random.nextDouble())
                                              / count))
                          .toList()));
    }
    List<List<Assignment>> chosen = found.stream().limit(count).toList();
    return IntStream.range(0, chosen.size())
        .mapToObj(index -> new Candidate("c" + (index + 1), chosen.get(index)))
        .toList();
  }

  /** How many of two things or more to race on, so that both parts have some. */
  static int trainingPart(int count, double share) {
    return (int) Math.max(1, Math.min(count - 1, Math.round(share * count)));
  }

  static List<Integer> shuffled(int count, Random random) {
    List<Integer> order = IntStream.range(0, count).boxed().collect(toCollection(ArrayList::new));
    Collections.shuffle(order, random);
    return order;
  }

  /** The keys that enter some candidates. */
  Map<Setting, List<SettingValue>> entries(List<Candidate> candidates) {
    Function<String, SettingValue> value =
        text -> new SettingValue(text, origin.origin(), origin.base());
    return isProgram
        ? Map.of(
            Setting.PROGRAM,
            candidates.stream().map(each -> value.apply(each.label + "=" + name)).toList(),
            Setting.PARAM,
            candidates.stream()
                .flatMap(
                    each ->
                        each.values.stream().map(option -> value.apply(each.label + ":" + option)))
                .toList())
        : Map.of(
            Setting.SOLVER,
            candidates.stream()
                .map(each -> value.apply(each.label + "=" + solverText(each)))
                .toList());
  }

  private String solverText(Candidate candidate) {
    return name
        + (candidate.values.isEmpty() ? "" : ":")
        + candidate.values.stream().map(Assignment::toString).collect(joining(","));
  }

  /** The flags that enter a candidate. */
  String flags(Candidate candidate) {
    String label = origin.text().replaceFirst("(?s)=.*", "");
    return Commands.quoted(
        isProgram
            ? Stream.concat(
                    Stream.of("--program", origin.text()),
                    candidate.values.stream()
                        .flatMap(option -> Stream.of("--param", label + ":" + option)))
                .toList()
            : List.of("--solver", solverText(candidate)));
  }
}
