package dev.gauntlet.domain.grid.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.Names;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the format {@code moving-ai}: a header with the size of the map, and then its rows. */
final class MovingAiMapReader {
  private static final Pattern HEADER = Pattern.compile("(?i)(type|height|width)\\h++(\\S++)");

  /** G is ground and S is swamp. League of Robot Runners uses E and S for open stations. */
  private static final MapRows.Legend LEGEND =
      new MapRows.Legend(
          ".GSE",
          "@OT",
          "W",
          "",
          "",
          "a Moving AI map has . G S E (open), @ O T (blocked) and W (water)");

  private MovingAiMapReader() {}

  static boolean resembles(Source source) {
    return source.lines().limit(1).anyMatch(line -> HEADER.matcher(line.text()).matches());
  }

  static ParsedMap read(LineCursor lines) {
    Map<String, Integer> size = new HashMap<>();
    Line line = lines.next();
    while (lines.hasNext() && readHeaderLine(line, size)) {
      line = lines.next();
    }
    Integer width = size.get("width");
    Integer height = size.get("height");
    if (width == null || height == null || !line.text().equalsIgnoreCase("map")) {
      throw line.error("expected the lines 'type octile', 'height H', 'width W' and 'map'");
    }
    MapRows rows = new MapRows(LEGEND, width);
    while (rows.height() < height) {
      if (!lines.hasMapRow()) {
        throw line.error(
            "the map ends here, after " + rows.height() + " of its " + height + " rows");
      }
      line = lines.next();
      rows.add(line.text(), line);
    }
    if (lines.hasMapRow()) {
      throw lines.peek().error("the map has more than its " + height + " rows");
    }
    return rows.toMap(true);
  }

  /** Checks the type, or stores the width or the height. Returns false for any other line. */
  private static boolean readHeaderLine(Line line, Map<String, Integer> size) {
    Matcher header = HEADER.matcher(line.text());
    if (!header.matches()) {
      return false;
    }
    String key = header.group(1).toLowerCase(Locale.ROOT);
    String value = header.group(2);
    if (key.equals("type")) {
      if (!value.equalsIgnoreCase("octile")) {
        throw line.error("the type must be octile, not '" + Names.shortened(value) + "'");
      }
    } else if (size.put(key, line.integer(value, "the " + key, 1, GridFormats.MAX_SIDE)) != null) {
      throw line.error("the header gives the " + key + " twice");
    }
    return true;
  }
}
