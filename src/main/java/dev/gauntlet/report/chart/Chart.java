package dev.gauntlet.report.chart;

import dev.gauntlet.report.chart.mark.Mark;
import dev.gauntlet.text.AtomicFile;
import java.util.List;
import java.util.Map;

/**
 * What a chart shows, apart from its size and colours.
 *
 * @param title its title; may be empty
 * @param subtitle a smaller line under the title, such as the problem set; may be empty
 * @param caption how to read it, for the text beside it
 * @param panels its panels, which share one legend
 * @param legendNotes a remark for some series, such as the number of their failures
 * @param csv the measured values that it is drawn from
 */
public record Chart(
    String title,
    String subtitle,
    String caption,
    List<Panel> panels,
    Map<String, String> legendNotes,
    AtomicFile.Content csv) {
  /** The names of its series, each once. */
  public List<String> series() {
    return panels.stream()
        .flatMap(panel -> panel.marks().stream())
        .map(Mark::series)
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  public Chart titled(String otherTitle) {
    return new Chart(otherTitle, subtitle, caption, panels, legendNotes, csv);
  }
}
