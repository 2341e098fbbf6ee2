package dev.gauntlet.report.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** Saves a drawing as a PDF file of one page, with its fonts embedded. */
public final class PdfWriter implements Surface {
  /** PDF measures letters in thousandths of the font size. */
  private static final double GLYPH_UNITS = 1000;

  private final PDPageContentStream page;
  private final PdfFonts fonts;
  private final Map<Integer, PDExtendedGraphicsState> opacities = new HashMap<>();
  private boolean hasOutlinedLetters;

  private PdfWriter(PDPageContentStream page, PdfFonts fonts) {
    this.page = page;
    this.fonts = fonts;
  }

  /** Returns the bytes of the file. The same drawing always gives the same bytes. */
  public static byte[] bytes(Drawing drawing, Consumer<String> notes) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (PDDocument document = new PDDocument();
        PdfFonts fonts = new PdfFonts(document)) {
      PDPage sheet = new PDPage(new PDRectangle((float) drawing.width(), (float) drawing.height()));
      document.addPage(sheet);
      try (PDPageContentStream page = new PDPageContentStream(document, sheet)) {
        // PDF measures from the bottom, and a drawing from the top.
        page.transform(new Matrix(1, 0, 0, -1, 0, (float) drawing.height()));
        page.setLineJoinStyle(BasicStroke.JOIN_ROUND);
        PdfWriter writer = new PdfWriter(page, fonts);
        drawing.paint(writer);
        if (writer.hasOutlinedLetters && drawing.lettersWithoutFont().isEmpty()) {
          notes.accept(
              "Some letters are shapes in the PDF file, because no TrueType font has them; for Japanese as text, install fonts-ipaexfont-gothic.");
        }
      }
      document.setDocumentId(0L);
      // Object streams would need PDF 1.6, of which pdflatex warns.
      document.save(bytes, CompressParameters.NO_COMPRESSION);
    }
    return bytes.toByteArray();
  }

  @Override
  public void fill(Shape shape, Color colour) {
    Uncheck.run(
        () -> {
          page.saveGraphicsState();
          if (colour.getTransparency() != Color.OPAQUE) {
            page.setGraphicsStateParameters(
                opacities.computeIfAbsent(colour.getAlpha(), PdfWriter::opacity));
          }
          page.setNonStrokingColor(colour);
          trace(shape);
          page.fill();
          page.restoreGraphicsState();
        });
  }

  private static PDExtendedGraphicsState opacity(int alpha) {
    PDExtendedGraphicsState state = new PDExtendedGraphicsState();
    state.setNonStrokingAlphaConstant(alpha / 255f);
    return state;
  }

  @Override
  public void stroke(Shape shape, Color colour, BasicStroke stroke) {
    Uncheck.run(
        () -> {
          page.setStrokingColor(colour);
          page.setLineWidth(stroke.getLineWidth());
          page.setLineDashPattern(
              Objects.requireNonNullElse(stroke.getDashArray(), new float[0]), 0);
          trace(shape);
          page.stroke();
        });
  }

  private void trace(Shape shape) throws IOException {
    for (Polyline line : Polyline.of(shape)) {
      Point2D first = line.corners().get(0);
      page.moveTo((float) first.getX(), (float) first.getY());
      for (Point2D corner : line.corners().subList(1, line.corners().size())) {
        page.lineTo((float) corner.getX(), (float) corner.getY());
      }
      if (line.isClosed()) {
        page.closePath();
      }
    }
  }

  @Override
  public void write(Text text, Color colour) {
    List<Fonts.Span<Optional<PDType0Font>>> spans = Fonts.spans(text.content(), fonts::of);
    AffineTransform position = AffineTransform.getTranslateInstance(text.x(), text.y());
    position.rotate(-Math.toRadians(text.degrees()));
    position.translate(
        -text.anchor().offset(spans.stream().mapToDouble(span -> width(span, text.size())).sum()),
        0);
    for (Fonts.Span<Optional<PDType0Font>> span : spans) {
      if (span.font().isPresent()) {
        Uncheck.run(
            () -> {
              page.setNonStrokingColor(colour);
              page.beginText();
              page.setFont(span.font().orElseThrow(), (float) text.size());
              Matrix upright = new Matrix(position);
              upright.scale(1, -1);
              page.setTextMatrix(upright);
              page.showText(span.text());
              page.endText();
            });
      } else {
        outline(span.text(), text.size(), new AffineTransform(position), colour);
      }
      position.translate(width(span, text.size()), 0);
    }
  }

  /** Paints letters as shapes, for those that only a font which cannot be embedded has. */
  private void outline(String letters, double size, AffineTransform position, Color colour) {
    hasOutlinedLetters = true;
    for (Fonts.Span<Font> span : Fonts.spans(letters, Fonts::of)) {
      Shape shape =
          span.font()
              .deriveFont((float) size)
              .createGlyphVector(Fonts.CONTEXT, span.text())
              .getOutline();
      fill(position.createTransformedShape(shape), colour);
      position.translate(Fonts.width(span.text(), size), 0);
    }
  }

  private static double width(Fonts.Span<Optional<PDType0Font>> span, double size) {
    return span.font()
        .map(font -> Uncheck.get(() -> font.getStringWidth(span.text())) * size / GLYPH_UNITS)
        .orElseGet(() -> Fonts.width(span.text(), size));
  }
}
