package dev.gauntlet.report.drawing;

import dev.gauntlet.text.Names;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** Pictures of one instance side by side, each under its caption. */
public final class PictureSheet {
  private static final int MAX_PICTURES_PER_ROW = 4;
  private static final int GAP = 16;
  private static final int CAPTION = 44;

  private final List<Entry> entries = new ArrayList<>();

  private record Entry(String title, String detail, BufferedImage picture) {}

  public void add(String title, String detail, BufferedImage picture) {
    entries.add(new Entry(title, detail, picture));
  }

  public void write(OutputStream stream) throws IOException {
    int rows = (entries.size() + MAX_PICTURES_PER_ROW - 1) / MAX_PICTURES_PER_ROW;
    int columns = (entries.size() + rows - 1) / rows;
    int width = Math.max(300, entries.get(0).picture.getWidth()) + GAP;
    int height = CAPTION + entries.get(0).picture.getHeight() + GAP;
    BufferedImage sheet =
        new BufferedImage(GAP + columns * width, rows * height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = sheet.createGraphics();
    graphics.setBackground(Color.WHITE);
    graphics.clearRect(0, 0, sheet.getWidth(), sheet.getHeight());
    graphics.setColor(Color.BLACK);
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    for (int index = 0; index < entries.size(); index++) {
      Entry entry = entries.get(index);
      int left = GAP + index % columns * width;
      int top = index / columns * height;
      graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 15));
      graphics.drawString(Names.shortened(entry.title), left, top + 20);
      graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
      graphics.drawString(entry.detail, left, top + 37);
      graphics.drawImage(entry.picture, left, top + CAPTION, null);
    }
    graphics.dispose();
    ImageIO.write(sheet, "png", stream);
  }
}
