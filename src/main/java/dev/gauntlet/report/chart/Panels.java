package dev.gauntlet.report.chart;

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
public final class Panels {
  private static final int MOST_IN_A_ROW = 4;
  private static final int GAP = 16;
  private static final int CAPTION = 44;

  private final List<Panel> panels = new ArrayList<>();

  private record Panel(String title, String detail, BufferedImage picture) {}

  public void add(String title, String detail, BufferedImage picture) {
    panels.add(new Panel(title, detail, picture));
  }

  public void write(OutputStream stream) throws IOException {
    int rows = (panels.size() + MOST_IN_A_ROW - 1) / MOST_IN_A_ROW;
    int columns = (panels.size() + rows - 1) / rows;
    int width = Math.max(300, panels.get(0).picture.getWidth()) + GAP;
    int height = CAPTION + panels.get(0).picture.getHeight() + GAP;
    BufferedImage sheet =
        new BufferedImage(GAP + columns * width, rows * height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = sheet.createGraphics();
    graphics.setBackground(Color.WHITE);
    graphics.clearRect(0, 0, sheet.getWidth(), sheet.getHeight());
    graphics.setColor(Color.BLACK);
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    for (int index = 0; index < panels.size(); index++) {
      Panel panel = panels.get(index);
      int left = GAP + index % columns * width;
      int top = index / columns * height;
      graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 15));
      graphics.drawString(Names.shortened(panel.title), left, top + 20);
      graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 13));
      graphics.drawString(panel.detail, left, top + 37);
      graphics.drawImage(panel.picture, left, top + CAPTION, null);
    }
    graphics.dispose();
    ImageIO.write(sheet, "png", stream);
  }
}
