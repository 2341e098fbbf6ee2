package dev.gauntlet.report.display;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.text.Names;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;

/** Turns any text into LaTeX that compiles with pdfLaTeX, upLaTeX, XeLaTeX and LuaLaTeX. */
final class LatexText {
  private static final Map<Character, String> REPLACEMENTS =
      Map.of(
          '\\', "\\textbackslash{}",
          '~', "\\textasciitilde{}",
          '^', "\\textasciicircum{}",
          '<', "\\textless{}",
          '>', "\\textgreater{}",
          '|', "\\textbar{}",
          '`', "\\textasciigrave{}",
          '"', "{''}");

  /** The small Greek letters in the order of Unicode. Text fonts often lack them. */
  private static final List<String> GREEK =
      List.of(
          "\\alpha \\beta \\gamma \\delta \\epsilon \\zeta \\eta \\theta \\iota \\kappa \\lambda \\mu \\nu \\xi o \\pi \\rho \\varsigma \\sigma \\tau \\upsilon \\phi \\chi \\psi \\omega"
              .split(" ", -1));

  private static final char ALPHA = '\u03B1';
  private static final int LAST_ASCII = 127;

  private LatexText() {}

  static String escaped(String text) {
    StringBuilder latex = new StringBuilder();
    for (char letter :
        Normalizer.normalize(Names.printable(text), Normalizer.Form.NFC).toCharArray()) {
      if ("&%$#_{}".indexOf(letter) >= 0) {
        latex.append('\\').append(letter);
      } else if ("[]*".indexOf(letter) >= 0) {
        // At the start of a row these would be read as an argument of the line break.
        latex.append('{').append(letter).append('}');
      } else if (letter >= ALPHA && letter < ALPHA + GREEK.size()) {
        latex.append('$').append(GREEK.get(letter - ALPHA)).append('$');
      } else {
        latex.append(REPLACEMENTS.getOrDefault(letter, String.valueOf(letter)));
      }
    }
    return latex.toString().replaceAll("-(?=-)", "-{}");
  }

  /**
   * Definitions that let pdfLaTeX print the code of a letter that it does not know, where it would
   * otherwise stop. They have no effect in an engine or a CJK environment that knows the letters.
   */
  static String fallbacksFor(String latex) {
    String definitions =
        latex
            .codePoints()
            .filter(letter -> letter > LAST_ASCII)
            .distinct()
            .mapToObj(
                letter -> "\\fallback{%s}{%04X}".formatted(Character.toString(letter), letter))
            .collect(joining());
    return definitions.isEmpty()
        ? ""
        : """
          % pdfLaTeX prints the code of a letter that it lacks. For Japanese, use upLaTeX or luatexja.
          \\def\\TextSymbolUnavailable#1{?}%
          \\def\\fallback#1#2{\\ifdefined\\CJKfamily\\else\\ifcsname u8:\\detokenize{#1}\\endcsname\\else
            \\expandafter\\def\\csname u8:\\detokenize{#1}\\endcsname{{[U+#2]}}\\fi\\fi}%
          """
            + definitions
            + "%\n";
  }
}
