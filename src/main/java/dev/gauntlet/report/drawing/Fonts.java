package dev.gauntlet.report.drawing;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Chooses an installed font for each letter, and measures text. Liberation Sans and Arial come
 * first because they have the same widths, so that a layout holds in all three file formats.
 */
public final class Fonts {
  static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

  /** Fonts are held at this size, and scaled when they are used. */
  static final int SIZE = 100;

  private static final List<String> LATIN = List.of("Liberation Sans", "Arial");
  private static final List<String> JAPANESE =
      List.of("Noto Sans CJK JP", "IPAexGothic", "IPAGothic", "Hiragino Sans", "Yu Gothic");
  private static final Map<Integer, Font> FONT_BY_LETTER = new ConcurrentHashMap<>();
  private static final int FIRST_CJK_LETTER = 0x2E80;
  private static final String ELLIPSIS = "…";

  private Fonts() {}

  /** A part of a text that one font shows. */
  record Span<F>(String text, F font) {}

  /** Splits a text wherever the font of its letters changes. */
  static <F> List<Span<F>> spans(String text, IntFunction<F> fontOf) {
    List<Span<F>> spans = new ArrayList<>();
    for (int start = 0, end = 0; start < text.length(); start = end) {
      F font = fontOf.apply(text.codePointAt(start));
      while (end < text.length() && fontOf.apply(text.codePointAt(end)).equals(font)) {
        end = text.offsetByCodePoints(end, 1);
      }
      spans.add(new Span<>(text.substring(start, end), font));
    }
    return spans;
  }

  /** The font for a letter. If no font has the letter, this one shows it as a box. */
  static Font of(int letter) {
    return FONT_BY_LETTER.computeIfAbsent(letter, Fonts::search);
  }

  private static Font search(int letter) {
    Font standard = new Font(Font.SANS_SERIF, Font.PLAIN, SIZE);
    return Stream.<Supplier<Stream<Font>>>of(
            () -> installed(LATIN),
            () -> installed(letter >= FIRST_CJK_LETTER ? JAPANESE : List.of()),
            () -> Stream.of(standard),
            () ->
                installed(
                    List.of(
                        GraphicsEnvironment.getLocalGraphicsEnvironment()
                            .getAvailableFontFamilyNames(Locale.ROOT))))
        .flatMap(Supplier::get)
        .filter(font -> font.canDisplay(letter))
        .findFirst()
        .orElse(standard);
  }

  /**
   * The fonts of those families that are installed. Java gives a substitute for a family that is
   * missing.
   */
  private static Stream<Font> installed(List<String> families) {
    return families.stream()
        .map(family -> new Font(family, Font.PLAIN, SIZE))
        .filter(font -> font.getFamily(Locale.ROOT).equals(font.getName()));
  }

  static boolean canShow(int letter) {
    return of(letter).canDisplay(letter);
  }

  /** The width of a text in points. */
  public static double width(String text, double size) {
    double width = 0;
    for (Span<Font> span : spans(text, Fonts::of)) {
      width += span.font.getStringBounds(span.text, CONTEXT).getWidth();
    }
    return width * size / SIZE;
  }

  /** Shortens a text to fit a width. It loses its middle, as labels often differ at their end. */
  public static String fitted(String text, double size, double maxWidth) {
    int[] letters = text.codePoints().toArray();
    String shown = text;
    for (int kept = Math.min(letters.length - 1, (int) (4 * maxWidth / size));
        kept > 0 && width(shown, size) > maxWidth;
        kept--) {
      shown =
          new String(letters, 0, (kept + 1) / 2)
              + ELLIPSIS
              + new String(letters, letters.length - kept / 2, kept / 2);
    }
    return shown;
  }

  /** Breaks a text into one or two lines that fit a width. An empty text gives no lines. */
  public static List<String> wrapped(String text, double size, double maxWidth) {
    if (width(text, size) <= maxWidth) {
      return text.isEmpty() ? List.of() : List.of(text);
    }
    BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    breaks.setText(text);
    int cut = 0;
    for (int next = breaks.next();
        next != BreakIterator.DONE && width(text.substring(0, next), size) <= maxWidth;
        next = breaks.next()) {
      cut = next;
    }
    String rest = fitted(text.substring(cut), size, maxWidth);
    return cut == 0 ? List.of(rest) : List.of(text.substring(0, cut), rest);
  }
}
