package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.Iterator;
import java.util.PrimitiveIterator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Parses an answer: a string of bits, or a list of numbers such as {@code [1, -1, 1]}. */
final class AssignmentText {
  private static final Pattern SEPARATORS = Pattern.compile("[\\s\\h,;]+");
  private static final Pattern DIGITS_THEN_TEXT = Pattern.compile("[01]{2}[^\\s\\h,;]*");

  private AssignmentText() {}

  /**
   * Returns the value of each variable, with true for 1.
   *
   * @throws InputException with the cause, if the text is no assignment of this instance
   */
  static boolean[] parse(Qubo qubo, String answer) {
    String text = answer.strip();
    if (text.startsWith("[") && text.endsWith("]")) {
      text = text.substring(1, text.length() - 1).strip();
    }
    boolean[] assignment = new boolean[qubo.size()];
    if (text.length() == assignment.length && text.chars().allMatch(AssignmentText::isBit)) {
      // This is the form of every built-in solver's answer, so it gets a quick path.
      for (int variable = 0; variable < assignment.length; variable++) {
        assignment[variable] = text.charAt(variable) == '1';
      }
      return assignment;
    }
    int count = 0;
    boolean hasZero = false;
    boolean hasMinusOne = false;
    for (Iterator<String> words = SEPARATORS.splitAsStream(text).iterator(); words.hasNext(); ) {
      for (PrimitiveIterator.OfInt values = values(words.next(), count);
          values.hasNext();
          count++) {
        int value = values.nextInt();
        hasZero |= value == 0;
        hasMinusOne |= value == -1;
        if (count < assignment.length) {
          assignment[count] = value == 1;
        }
      }
    }
    if (hasMinusOne && (hasZero || qubo.vartype() == Qubo.Vartype.BINARY)) {
      throw new InputException(
          hasZero ? "the answer has both 0 and -1" : "a binary variable cannot be -1");
    }
    if (count != qubo.size()) {
      throw new InputException(
          Numbers.counted(count, "value") + " for " + Numbers.counted(qubo.size(), "variable"));
    }
    return assignment;
  }

  /** The values in one word, which is a string of bits or a single number. */
  private static PrimitiveIterator.OfInt values(String word, int valuesBefore) {
    if (word.chars().allMatch(AssignmentText::isBit)) {
      return word.chars().map(bit -> bit - '0').iterator();
    }
    if (DIGITS_THEN_TEXT.matcher(word).matches()) {
      int index = (int) word.chars().takeWhile(AssignmentText::isBit).count();
      throw new InputException(
          "value %s is '%s', not 0 or 1"
              .formatted(valuesBefore + index + 1, Character.toString(word.codePointAt(index))));
    }
    double number;
    try {
      number = Numbers.parse(word, false);
    } catch (InputException e) {
      throw e.at("value " + (valuesBefore + 1));
    }
    if (number != 0 && Math.abs(number) != 1) {
      throw new InputException(
          "value %s is '%s', not 0, 1 or -1".formatted(valuesBefore + 1, Names.shortened(word)));
    }
    return IntStream.of((int) number).iterator();
  }

  private static boolean isBit(int character) {
    return character == '0' || character == '1';
  }
}
