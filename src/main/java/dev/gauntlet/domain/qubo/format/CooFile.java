package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes dimod's COO format. Comments hold what that format lacks: {@code sense}, {@code
 * offset}, {@code variables}, {@code best-known}, and {@code name}, which starts a further
 * instance.
 */
public final class CooFile {
  private static final Pattern SETTING =
      Pattern.compile("(?i)#\\h*(name|vartype|sense|offset|variables|best-known)\\h*[=:]\\h*(.*)");
  private static final Pattern COLUMN_HEADINGS =
      Pattern.compile("(\\p{L}\\w*+\\h++){2}\\p{L}\\w*+");

  /** The line that the Unix program {@code head} prints above a file, as in dimod's own sample. */
  private static final Pattern FILE_TITLE = Pattern.compile("==> .* <==");

  private static final Pattern SIZE_LINE = Pattern.compile("([1-9]\\d*+)\\h++\\1\\h++\\d{1,9}");

  private final InstanceCollector file;

  /** The settings of the current instance. Each line's text is only the value. */
  private final Map<String, Line> settings = new HashMap<>();

  private @Nullable QuboBuilder model;
  private int maxSize;
  private boolean hasQbsolvHeader;
  private boolean isLineCountChecked;

  CooFile(InstanceCollector file) {
    this.file = file;
  }

  static boolean resembles(Source source, Options options) {
    boolean hasVartype = options.find(InstanceCollector.VARTYPE).isPresent();
    return DataLines.peek(source, Comments::isComment, 1).stream()
        .anyMatch(
            line ->
                statesVartype(line)
                    || MatrixEntry.resembles(line)
                    || (hasVartype && COLUMN_HEADINGS.matcher(line.text()).matches()));
  }

  static boolean statesVartype(Line line) {
    Matcher setting = SETTING.matcher(line.text());
    return setting.matches() && setting.group(1).equalsIgnoreCase("vartype");
  }

  /**
   * Writes an instance. Its fingerprint is the hash of this text, so the text must never change.
   */
  public static String text(Qubo qubo) {
    StringBuilder text =
        new StringBuilder(
            "# vartype=%s\n# sense=%s\n# offset=%s\n# variables=%s\n"
                .formatted(
                    qubo.vartype(),
                    Names.typed(qubo.sense()),
                    Numbers.exact(qubo.offset()),
                    qubo.size()));
    for (int variable = 0; variable < qubo.size(); variable++) {
      if (qubo.linear(variable) != 0) {
        append(text, variable, variable, qubo.linear(variable));
      }
    }
    for (int coupler = 0; coupler < qubo.couplers(); coupler++) {
      append(text, qubo.first(coupler), qubo.second(coupler), qubo.weight(coupler));
    }
    return text.toString();
  }

  /** Appends the line {@code row column weight}. */
  public static void append(StringBuilder text, int row, int column, double weight) {
    text.append(row)
        .append(' ')
        .append(column)
        .append(' ')
        .append(Numbers.exact(weight))
        .append('\n');
  }

  void read() {
    warnIfFirstEntryIsASizeLine();
    file.source().lines().forEach(this::readLine);
    finishInstance();
  }

  /** A Matrix Market file without its banner begins with {@code n n m}, and m entries follow. */
  private void warnIfFirstEntryIsASizeLine() {
    Predicate<Line> isEntry = line -> DataLines.startsWithNumber(line.text());
    Optional<Line> first =
        file.source()
            .lines()
            .filter(isEntry)
            .findFirst()
            .filter(line -> SIZE_LINE.matcher(line.text()).matches());
    if (first.isPresent()
        && file.source().lines().filter(isEntry).count()
            == 1 + Long.parseLong(first.get().words().get(2))) {
      file.warn(
          "size",
          first.get(),
          "this line is read as a weight, but looks like the size line of a Matrix Market file; if it is one, put that format's banner above it");
    }
  }

  private void readLine(Line line) {
    if (line.number() > QuboLimits.ENTRIES_BEFORE_COUNTING && !isLineCountChecked) {
      isLineCountChecked = true;
      QuboLimits.checkLineCount(file.source());
    }
    if (DataLines.startsWithNumber(line.text())) {
      addEntry(line);
    } else if (hasQbsolvHeader ? Comments.isDimacsComment(line) : Comments.isComment(line)) {
      readComment(line);
    } else if (model == null && QbsolvFile.isHeader(line)) {
      hasQbsolvHeader = true;
      file.note("the counts in the line 'p qubo' are not used, as in dimod");
    } else if (model == null
        && (COLUMN_HEADINGS.matcher(line.text()).matches()
            || FILE_TITLE.matcher(line.text()).matches())) {
      file.note("'" + Names.shortened(line.text()) + "' is read as a heading");
    } else {
      throw DataLines.unexpected(line, "two indices and a weight");
    }
  }

  private void readComment(Line line) {
    Matcher setting = SETTING.matcher(line.text());
    Optional<String> offset = Comments.offset(line);
    if (setting.matches()) {
      set(line, setting.group(1).toLowerCase(Locale.ROOT), setting.group(2));
    } else if (offset.isPresent()) {
      set(line, "offset", offset.get());
    } else if (MatrixMarketFile.isBanner(line)) {
      throw line.error(
          "this is a Matrix Market file, whose size line is no entry; use --with format=matrix-market");
    } else {
      Comments.warnIfAboutObjective(line, file);
    }
  }

  private void set(Line line, String key, String value) {
    if (key.equals("name") && (model != null || settings.containsKey(key))) {
      finishInstance();
    } else if (model != null) {
      throw line.error("the " + key + " must stand before the entries of its instance");
    }
    Line earlier = settings.put(key, new Line(line.path(), line.number(), value));
    if (earlier != null && !earlier.text().equalsIgnoreCase(value)) {
      file.warn(key, line, "this " + key + " replaces the one on line " + earlier.number());
    }
  }

  private void addEntry(Line line) {
    QuboBuilder current = model == null ? startInstance(line) : model;
    MatrixEntry entry = MatrixEntry.parse(line, 0, maxSize);
    int size = Math.max(entry.row(), entry.column()) + 1;
    file.requireRoom(line, size);
    entry.addTo(current.atLeast(size));
  }

  private QuboBuilder startInstance(Line first) {
    Qubo.Vartype vartype = vartype(first);
    Optional<Integer> size =
        setting("variables").map(line -> QuboLimits.variables(line, line.text()));
    maxSize = size.orElse(QuboLimits.MAX_VARIABLES);
    file.note("its variables are " + Names.typed(vartype));
    model =
        file.newModel(first, vartype, statedSense(), size.orElse(0))
            .add(number("offset").orElse(0.0));
    return model;
  }

  private Qubo.Vartype vartype(Line firstEntry) {
    Optional<Qubo.Vartype> stated =
        choice(InstanceCollector.VARTYPE).map(InstanceCollector::vartype);
    Optional<Qubo.Vartype> given = file.givenVartype();
    if (stated.isPresent() && given.isPresent() && !stated.equals(given)) {
      throw setting("vartype")
          .orElseThrow()
          .error(
              "the file says that its variables are "
                  + Names.typed(stated.get())
                  + ", not "
                  + Names.typed(given.get()));
    }
    if (stated.isEmpty() && given.isEmpty() && !hasQbsolvHeader) {
      throw firstEntry.error(
          "this looks like dimod COO, but does not state its variables; add --with vartype=binary or --with vartype=spin (or --with format=dense if it is a 3 by 3 matrix)");
    }
    return given.or(() -> stated).orElse(Qubo.Vartype.BINARY);
  }

  private void finishInstance() {
    if (model == null && setting("variables").isEmpty()) {
      throw setting("name")
          .orElse(new Line(file.source().path(), 1, ""))
          .error("this instance has no entries");
    }
    Qubo qubo = (model == null ? startInstance(setting("variables").orElseThrow()) : model).build();
    double bestKnown =
        number("best-known").filter(value -> qubo.sense() == statedSense()).orElse(Double.NaN);
    file.add(new Problem<>(setting("name").map(Line::text).orElse(""), qubo, bestKnown));
    settings.clear();
    model = null;
  }

  private Sense statedSense() {
    return choice(InstanceCollector.SENSE).equals(Optional.of("max")) ? Sense.MAX : Sense.MIN;
  }

  private Optional<Line> setting(String key) {
    return Optional.ofNullable(settings.get(key));
  }

  private Optional<Double> number(String key) {
    return setting(key).map(line -> QuboLimits.weight(line, line.text()));
  }

  private Optional<String> choice(Parameter<String> parameter) {
    return setting(parameter.name()).map(line -> line.read(() -> parameter.parse(line.text())));
  }
}
