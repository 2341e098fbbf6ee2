package dev.gauntlet.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.text.diff.CommandVisitor;
import org.apache.commons.text.diff.StringsComparator;

/**
 * The difference between two texts, in the unified format that {@code patch} reads. The shortest
 * edit script comes from Myers's algorithm in Commons Text, which compares characters; so each
 * distinct line is given a character of its own.
 */
public final class UnifiedDiff {
  private static final int CONTEXT_LINES = 3;

  private static final int MAX_DISTINCT_LINES = Character.MAX_VALUE;

  private static final Pattern AFTER_LINE_END = Pattern.compile("(?<=\n)");

  private final Map<String, Character> codes = new LinkedHashMap<>();
  private final List<Edit> edits = new ArrayList<>();

  /**
   * A line that is kept, deleted or inserted, after so many lines of the old and of the new text.
   */
  private record Edit(char sign, char code, int oldLines, int newLines) {
    Edit next(char nextSign, char nextCode) {
      return new Edit(nextSign, nextCode, oldEnd(), newEnd());
    }

    int oldEnd() {
      return oldLines + (sign == '+' ? 0 : 1);
    }

    int newEnd() {
      return newLines + (sign == '-' ? 0 : 1);
    }
  }

  private UnifiedDiff() {}

  /**
   * The changes from one text to another, under their names. The result is empty if the texts are
   * equal.
   */
  public static String of(String oldName, String oldText, String newName, String newText) {
    if (oldText.equals(newText)) {
      return "";
    }
    UnifiedDiff diff = new UnifiedDiff();
    String oldCodes = diff.encode(oldText);
    String newCodes = diff.encode(newText);
    if (diff.codes.size() > MAX_DISTINCT_LINES) {
      return "Files "
          + oldName
          + " and "
          + newName
          + " differ, and have too many lines to compare\n";
    }
    diff.compare(oldCodes, newCodes);
    return "--- " + oldName + "\n+++ " + newName + "\n" + diff.hunks();
  }

  private String encode(String text) {
    StringBuilder encoded = new StringBuilder();
    AFTER_LINE_END
        .splitAsStream(text)
        .filter(line -> !line.isEmpty())
        .forEach(
            line ->
                encoded.append(
                    codes.computeIfAbsent(line, any -> (char) codes.size()).charValue()));
    return encoded.toString();
  }

  private void compare(String oldCodes, String newCodes) {
    new StringsComparator(oldCodes, newCodes)
        .getScript()
        .visit(
            new CommandVisitor<>() {
              @Override
              public void visitKeepCommand(Character code) {
                add(' ', code);
              }

              @Override
              public void visitDeleteCommand(Character code) {
                add('-', code);
              }

              @Override
              public void visitInsertCommand(Character code) {
                add('+', code);
              }
            });
  }

  private void add(char sign, char code) {
    edits.add(
        edits.isEmpty()
            ? new Edit(sign, code, 0, 0)
            : edits.get(edits.size() - 1).next(sign, code));
  }

  private String hunks() {
    BitSet shown = new BitSet();
    for (int index = 0; index < edits.size(); index++) {
      if (edits.get(index).sign != ' ') {
        shown.set(
            Math.max(0, index - CONTEXT_LINES), Math.min(edits.size(), index + CONTEXT_LINES + 1));
      }
    }
    List<String> lines = List.copyOf(codes.keySet());
    StringBuilder text = new StringBuilder();
    for (int first = shown.nextSetBit(0);
        first >= 0;
        first = shown.nextSetBit(shown.nextClearBit(first))) {
      List<Edit> hunk = edits.subList(first, shown.nextClearBit(first));
      Edit last = hunk.get(hunk.size() - 1);
      text.append(
          "@@ -%s +%s @@\n"
              .formatted(
                  span(hunk.get(0).oldLines, last.oldEnd()),
                  span(hunk.get(0).newLines, last.newEnd())));
      for (Edit edit : deletionsFirst(hunk)) {
        String line = lines.get(edit.code);
        text.append(edit.sign)
            .append(line)
            .append(line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
      }
    }
    return text.toString();
  }

  /** Puts the deleted lines of each change before its inserted lines, as readers expect. */
  private static List<Edit> deletionsFirst(List<Edit> hunk) {
    List<Edit> ordered = new ArrayList<>();
    List<Edit> inserted = new ArrayList<>();
    for (Edit edit : hunk) {
      if (edit.sign == ' ') {
        ordered.addAll(inserted);
        inserted.clear();
      }
      (edit.sign == '+' ? inserted : ordered).add(edit);
    }
    ordered.addAll(inserted);
    return ordered;
  }

  /** A span is its first line and its length. An empty span names the line before it. */
  private static String span(int linesBefore, int end) {
    return (end == linesBefore ? linesBefore : linesBefore + 1) + "," + (end - linesBefore);
  }
}
