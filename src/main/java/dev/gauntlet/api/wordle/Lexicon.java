package dev.gauntlet.api.wordle;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * The words of a game: those that may be the secret, and those that may be guessed. Both lists are
 * sorted, in lower case and in Unicode's composed form. Instances read from one file share one
 * object.
 */
public final class Lexicon {
  private final List<String> answers;
  private final List<String> guesses;

  /** Takes words of one length. Every answer may be guessed too. */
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

  /** The code points in a word. */
  public int letters() {
    return answers.get(0).codePointCount(0, answers.get(0).length());
  }

  /** The colours that a guess gets: a letter each, G for green, Y for yellow and B for grey. */
  public static String feedback(String guess, String secret) {
    int[] guessed = guess.codePoints().toArray();
    int[] unused = secret.codePoints().toArray();
    char[] colours = "B".repeat(guessed.length).toCharArray();
    for (int place = 0; place < guessed.length; place++) {
      if (guessed[place] == unused[place]) {
        colours[place] = 'G';
        unused[place] = -1;
      }
    }
    for (int place = 0; place < guessed.length; place++) {
      for (int other = 0; other < unused.length && colours[place] == 'B'; other++) {
        if (guessed[place] == unused[other]) {
          colours[place] = 'Y';
          unused[other] = -1;
        }
      }
    }
    return new String(colours);
  }
}
