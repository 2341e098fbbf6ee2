package dev.gauntlet.report.gallery;

/**
 * A chart of the gallery whose files are written, as the page shows it.
 *
 * @param title its title
 * @param file the name of its files in {@code charts/}, without the ending
 * @param caption how to read it
 * @param png its picture in Base64
 */
public record RenderedChart(String title, String file, String caption, String png) {}
