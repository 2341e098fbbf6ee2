package dev.gauntlet.api.wordle;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * The word lists of a game: the possible secrets, and the words that may be guessed. Both lists are
 * sorted, in lower case and in Unicode's composed form. All instances of one file share one
 * lexicon.
 */
public final class Lexicon {
  private final List<String> answers;
  private final List<String> guesses;

  /** Creates a lexicon from words of equal length. The answers are added to the guesses. */
  public Lexicon(Collection<String> answers, Collection<String> guesses) {
    this.answers = answers.stream().distinct().sorted().toList();
    this.guesses = Stream.concat(answers.stream(), guesses.stream()).distinct().sorted().toList();
  }

  /** The possible secrets. */
  public List<String> answers() {
    return answers;
  }

  /** The words that may be guessed. */
  public List<String> guesses() {
    return guesses;
  }

  /** The length of every word, in code points. */
  public int letters() {
    return answers.get(0).codePointCount(0, answers.get(0).length());
  }

  /**
   * Returns the feedback for a guess, with one letter per position: G for green, Y for yellow and B
   * for grey.
   */
  public static String feedback(String guess, String secret) {
    int[] guessed = guess.codePoints().toArray();
    int[] unused = secret.codePoints().toArray();
    char[] colours = "B".repeat(guessed.length).toCharArray();
    for (int position = 0; position < guessed.length; position++) {
      if (guessed[position] == unused[position]) {
        colours[position] = 'G';
        unused[position] = -1;
      }
    }
    for (int position = 0; position < guessed.length; position++) {
      for (int other = 0; other < unused.length && colours[position] == 'B'; other++) {
        if (guessed[position] == unused[other]) {
          colours[position] = 'Y';
          unused[other] = -1;
        }
      }
    }
    return new String(colours);
  }
}
