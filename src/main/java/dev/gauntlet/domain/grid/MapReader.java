package dev.gauntlet.domain.grid;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.Point;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a map from the head of some lines: in Moving AI's format, or as an ASCII arena. */
final class MapReader {
  static final int LONGEST_SIDE = 8192;

  private static final Pattern HEADER = Pattern.compile("(?i)(type|height|width)\\h+(\\S+)");

  /** What may follow a map: a scenario, an option, or a query. */
  private static final Pattern AFTER =
      Pattern.compile("(?i)version\\b.*|[a-z-]+\\h*=.*|-?\\d+,-?\\d+\\h+-?\\d+,-?\\d+");

  private final Deque<Line> lines;
  private final BitSet open = new BitSet();
  private final Map<Character, Point> marks = new HashMap<>();
  private final boolean isArena;
  private int width;
  private int rows;

  /** Takes the map's lines off the queue, which must not be empty. */
  MapReader(Deque<Line> lines) {
    this.lines = lines;
    isArena = !HEADER.matcher(lines.element().text()).matches();
    if (isArena) {
      do {
        addRow(lines.remove());
      } while (hasRow());
    } else {
      readMovingAi();
    }
  }

  GridMap map() {
    return new GridMap(width, rows, open);
  }

  boolean isArena() {
    return isArena;
  }

  /** Where an arena has the mark {@code S} or {@code G}. */
  Optional<Point> mark(char letter) {
    return Optional.ofNullable(marks.get(letter));
  }

  private boolean hasRow() {
    return !lines.isEmpty() && !AFTER.matcher(lines.element().text()).matches();
  }

  private void readMovingAi() {
    int height = 0;
    Line line = lines.remove();
    for (Matcher header = HEADER.matcher(line.text());
        header.matches() && !lines.isEmpty();
        header = HEADER.matcher(line.text())) {
      String key = header.group(1).toLowerCase(Locale.ROOT);
      if (key.equals("type") && !header.group(2).equalsIgnoreCase("octile")) {
        throw line.error("the type must be octile, not '" + Names.shortened(header.group(2)) + "'");
      }
      width =
          key.equals("width") ? line.integer(header.group(2), "the width", 1, LONGEST_SIDE) : width;
      height =
          key.equals("height")
              ? line.integer(header.group(2), "the height", 1, LONGEST_SIDE)
              : height;
      line = lines.remove();
    }
    if (width == 0 || height == 0 || !line.text().equalsIgnoreCase("map")) {
      throw line.error("expected the lines 'type octile', 'height H', 'width W' and 'map'");
    }
    while (rows < height) {
      if (!hasRow()) {
        throw line.error("the map ends here, after " + rows + " of its " + height + " rows");
      }
      line = lines.remove();
      addRow(line);
    }
    if (hasRow()) {
      throw lines.element().error("the map has more than its " + height + " rows");
    }
  }

  private void addRow(Line line) {
    String cells = isArena ? line.text().replaceAll("[\\h,;]", "") : line.text();
    width = width == 0 ? cells.length() : width;
    if (width == 0 || width > LONGEST_SIDE || rows == LONGEST_SIDE) {
      throw line.error("a map must have 1 to " + LONGEST_SIDE + " cells a side");
    }
    for (int x = 0; x < Math.min(width, cells.length()); x++) {
      char terrain = Character.toUpperCase(cells.charAt(x));
      boolean isOpen = (isArena ? ".0SG" : ".GS").indexOf(terrain) >= 0;
      if (!isOpen && (isArena ? "#1" : "@OTW").indexOf(terrain) < 0) {
        throw line.error(
            "unknown terrain '%s' in column %s; %s"
                .formatted(
                    cells.charAt(x),
                    x + 1,
                    isArena ? "an arena has # and . or 1 and 0" : "a map has . G S @ O T W"));
      }
      if (isArena
          && Character.isLetter(terrain)
          && marks.put(terrain, new Point(x, rows)) != null) {
        throw line.error("the arena has a second " + terrain);
      }
      open.set(rows * width + x, isOpen);
    }
    if (cells.length() != width) {
      throw line.error(
          "this row has " + Numbers.counted(cells.length(), "cell") + ", not " + width);
    }
    rows++;
  }
}
