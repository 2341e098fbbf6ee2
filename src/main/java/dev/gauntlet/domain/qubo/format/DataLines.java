package dev.gauntlet.domain.qubo.format;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.Names;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Iterates over the lines of a file that are not comments, and picks up offsets from the comments.
 */
final class DataLines {
  private final InstanceCollector file;
  private final Predicate<Line> isComment;
  private final Iterator<Line> lines;
  private @Nullable Line ahead;
  private Line last;
  private boolean isLineCountChecked;
  private OptionalDouble offset = OptionalDouble.empty();

  DataLines(InstanceCollector file, Predicate<Line> isComment) {
    this.file = file;
    this.isComment = isComment;
    lines = file.source().lines().iterator();
    last = new Line(file.source().path(), 1, "");
  }

  /**
   * Returns the first data lines, for a quick look at a file's format. The comments that mark a COO
   * file or a Matrix Market file count as data, so that no other format accepts such a file.
   */
  static List<Line> peek(Source source, Predicate<Line> isComment, int count) {
    return source
        .lines()
        .filter(
            line ->
                !isComment.test(line)
                    || CooFile.statesVartype(line)
                    || MatrixMarketFile.isBanner(line))
        .limit(count)
        .toList();
  }

  static boolean startsWithNumber(String text) {
    return !text.isEmpty() && "0123456789+-.\u2212".indexOf(text.charAt(0)) >= 0;
  }

  /** Returns, for the caller to throw, the error for a line that is not what the format needs. */
  static InputException unexpected(Line line, String expected) {
    return line.error("expected " + expected + ", not '" + Names.shortened(line.text()) + "'");
  }

  boolean hasNext() {
    while (ahead == null && lines.hasNext()) {
      Line line = lines.next();
      if (line.number() > QuboLimits.ENTRIES_BEFORE_COUNTING && !isLineCountChecked) {
        isLineCountChecked = true;
        QuboLimits.checkLineCount(file.source());
      }
      if (isComment.test(line)) {
        readComment(line);
      } else {
        ahead = line;
      }
    }
    return ahead != null;
  }

  /** Returns the next line. {@code expected} describes it, for the error if the file has ended. */
  Line next(Supplier<String> expected) {
    if (!hasNext()) {
      throw last.error("the file ends here, before " + expected.get());
    }
    last = requireNonNull(ahead);
    ahead = null;
    return last;
  }

  /** Returns the line for one of the entries that a header has announced. */
  Line nextEntry(int index, int announced) {
    return next(
        () -> "entry " + (index + 1) + " of the " + announced + " that its header announces");
  }

  void requireEnd() {
    if (hasNext()) {
      throw requireNonNull(ahead).error("the file goes on past all that its header announces");
    }
  }

  private void readComment(Line comment) {
    Optional<String> stated = Comments.offset(comment);
    if (stated.isEmpty()) {
      Comments.warnIfAboutObjective(comment, file);
      return;
    }
    OptionalDouble value = OptionalDouble.of(QuboLimits.weight(comment, stated.get()));
    if (offset.isPresent() && !offset.equals(value)) {
      throw comment.error("an earlier comment gives this instance another offset");
    }
    offset = value;
  }

  /**
   * Returns the offset of the instance whose last entry was just read, or 0. A comment between two
   * instances belongs to the later one, and a comment at the end of the file to the last one.
   */
  double takeOffset() {
    OptionalDouble own = offset;
    offset = OptionalDouble.empty();
    if (!hasNext() && offset.isPresent()) {
      if (own.isPresent() && !own.equals(offset)) {
        throw last.error("the comments before and after this line give different offsets");
      }
      own = offset;
    }
    if (own.orElse(0) != 0) {
      file.note("the offset that a comment states is added to the objective");
    }
    return own.orElse(0);
  }
}
