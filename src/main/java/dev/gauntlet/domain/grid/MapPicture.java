package dev.gauntlet.domain.grid;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.grid.GridMap;
import dev.gauntlet.api.grid.GridQuery;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.stream.Stream;

/** Draws maps and paths, as text and as images. */
public final class MapPicture {
  private static final int MAX_TEXT_WIDTH = 120;
  private static final int PIXELS = 520;
  private static final Color WALL = new Color(0x3A3A3A);
  private static final Color FLOOR = new Color(0xF2F2F2);
  private static final Color VISITED = new Color(0x8CCBF0);
  private static final Color PATH = new Color(0xD55E00);

  private MapPicture() {}

  /** Draws a query and a path as text. A map that is too wide for a terminal is scaled down. */
  public static String draw(GridQuery query, BitSet path) {
    GridMap map = query.map();
    int columnsPerCharacter = (map.width() + MAX_TEXT_WIDTH - 1) / MAX_TEXT_WIDTH;
    int rowsPerCharacter = columnsPerCharacter == 1 ? 1 : 2 * columnsPerCharacter;
    char[][] rows =
        new char[(map.height() + rowsPerCharacter - 1) / rowsPerCharacter]
            [(map.width() + columnsPerCharacter - 1) / columnsPerCharacter];
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < rows[row].length; column++) {
        rows[row][column] =
            map.isOpen(column * columnsPerCharacter, row * rowsPerCharacter) ? '.' : '#';
      }
    }
    path.stream()
        .forEach(
            cell ->
                rows[cell / map.width() / rowsPerCharacter][
                        cell % map.width() / columnsPerCharacter] =
                    'o');
    rows[query.start().y() / rowsPerCharacter][query.start().x() / columnsPerCharacter] = 'S';
    rows[query.goal().y() / rowsPerCharacter][query.goal().x() / columnsPerCharacter] = 'G';
    return Stream.of(rows).map(row -> new String(row) + "\n").collect(joining());
  }

  /** Paints visited cells blue, the path orange, the start green and the goal purple. */
  public static BufferedImage paint(GridQuery query, BitSet path, BitSet visited) {
    GridMap map = query.map();
    int side = Math.max(map.width(), map.height());
    double scale = side <= 2 * PIXELS ? Math.max(1, PIXELS / side) : 2.0 * PIXELS / side;
    BufferedImage image =
        new BufferedImage(
            (int) Math.ceil(scale * map.width()),
            (int) Math.ceil(scale * map.height()),
            BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        image.setRGB(
            x, y, (map.isOpen((int) (x / scale), (int) (y / scale)) ? FLOOR : WALL).getRGB());
      }
    }
    Graphics2D graphics = image.createGraphics();
    graphics.scale(scale, scale);
    graphics.setColor(VISITED);
    visited.stream()
        .forEach(
            cell ->
                graphics.fill(
                    square(cell % map.width(), cell / map.width(), Math.max(1, 2 / scale))));
    graphics.setColor(PATH);
    path.stream()
        .forEach(
            cell ->
                graphics.fill(
                    square(cell % map.width(), cell / map.width(), Math.max(0.6, 2 / scale))));
    graphics.setColor(new Color(0x009E73));
    graphics.fill(square(query.start().x(), query.start().y(), Math.max(1, 9 / scale)));
    graphics.setColor(new Color(0x882288));
    graphics.fill(square(query.goal().x(), query.goal().y(), Math.max(1, 9 / scale)));
    graphics.dispose();
    return image;
  }

  private static Rectangle2D square(int x, int y, double side) {
    return new Rectangle2D.Double(x + 0.5 - side / 2, y + 0.5 - side / 2, side, side);
  }
}
