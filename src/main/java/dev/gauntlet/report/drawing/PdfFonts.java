package dev.gauntlet.report.drawing;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.fontbox.util.autodetect.FontFileFinder;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/**
 * The fonts that a PDF file embeds. Liberation Sans comes with PDFBox. For a letter that it lacks,
 * the installed fonts are searched. PDFBox can embed only those with TrueType outlines.
 */
final class PdfFonts implements Closeable {
  private static final String LIBERATION_SANS =
      "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final Pattern SANS_SERIF = Pattern.compile("(?i)goth|sans|ipa(ex)?g|meiryo");

  /**
   * FontBox warns of tables that it skips, which the user cannot mend. A logger keeps its level
   * only while it is held.
   */
  private static final Logger FONT_LOG = Logger.getLogger("org.apache.fontbox");

  static {
    FONT_LOG.setLevel(Level.OFF);
  }

  private final PDDocument document;
  private final List<Embedded> embedded = new ArrayList<>();
  private final Map<Integer, Optional<PDType0Font>> fontByLetter = new HashMap<>();
  private final List<Closeable> open = new ArrayList<>();

  /** The glyphs of each installed font that has been looked at; empty if it cannot be embedded. */
  private final Map<File, Optional<CmapLookup>> glyphsByFile = new HashMap<>();

  private record Embedded(CmapLookup glyphs, PDType0Font font) {}

  PdfFonts(PDDocument document) throws IOException {
    this.document = document;
    try (InputStream stream = PDDocument.class.getResourceAsStream(LIBERATION_SANS)) {
      TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(stream));
      open.add(font);
      embed(font);
    }
  }

  /** The embedded font that has a letter, or empty if there can be none. */
  Optional<PDType0Font> of(int letter) {
    return fontByLetter.computeIfAbsent(
        letter, any -> embeddedWith(letter).or(() -> installedWith(letter)));
  }

  private Optional<PDType0Font> embeddedWith(int letter) {
    return embedded.stream()
        .filter(each -> each.glyphs.getGlyphId(letter) != 0)
        .map(Embedded::font)
        .findFirst();
  }

  private Optional<PDType0Font> installedWith(int letter) {
    if (!Fonts.canShow(letter)) {
      return Optional.empty();
    }
    List<File> files =
        new FontFileFinder()
            .find().stream()
                .map(File::new)
                .filter(
                    file ->
                        FilenameUtils.isExtension(
                            file.getName().toLowerCase(Locale.ROOT), "ttf", "ttc"))
                .sorted(
                    Comparator.<File, Boolean>comparing(
                            file -> !SANS_SERIF.matcher(file.getName()).find())
                        .thenComparingInt(file -> file.getName().length())
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    for (File file : files) {
      if (glyphsByFile
          .computeIfAbsent(file, this::glyphs)
          .filter(glyphs -> glyphs.getGlyphId(letter) != 0)
          .isPresent()) {
        try {
          embed(read(file, open));
          return embeddedWith(letter);
        } catch (IOException forbiddenByItsLicence) {
          glyphsByFile.put(file, Optional.empty());
        }
      }
    }
    return Optional.empty();
  }

  private Optional<CmapLookup> glyphs(File file) {
    List<Closeable> files = new ArrayList<>();
    try {
      TrueTypeFont font = read(file, files);
      return font.getTableMap().containsKey(GlyphTable.TAG)
          ? Optional.of(font.getUnicodeCmapLookup())
          : Optional.empty();
    } catch (IOException damaged) {
      return Optional.empty();
    } finally {
      files.forEach(IOUtils::closeQuietly);
    }
  }

  /** Reads the first font of a file, and adds the file to those that must be closed. */
  private static TrueTypeFont read(File file, Collection<Closeable> files) throws IOException {
    if (file.getName().toLowerCase(Locale.ROOT).endsWith(".ttc")) {
      TrueTypeCollection collection = new TrueTypeCollection(file);
      files.add(collection);
      List<TrueTypeFont> fonts = new ArrayList<>();
      collection.processAllFonts(fonts::add);
      return fonts.get(0);
    }
    TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBufferedFile(file));
    files.add(font);
    return font;
  }

  /** Embeds the glyphs that are used. Ligatures are off, so that widths are those of the layout. */
  private void embed(TrueTypeFont font) throws IOException {
    font.setEnableGsub(false);
    embedded.add(new Embedded(font.getUnicodeCmapLookup(), PDType0Font.load(document, font, true)));
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(open.toArray(Closeable[]::new));
  }
}
