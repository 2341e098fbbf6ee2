package dev.gauntlet.api.wordle;

import java.util.Optional;

/**
 * A Wordle instance, which asks for a strategy that finds every secret. An answer is a list of
 * games. Each game is the list of its guesses, and ends with the secret.
 *
 * @param lexicon the word lists
 * @param hard whether each guess must keep the green letters in position, and reuse the yellow ones
 * @param maxGuesses the guess limit; a longer game counts as lost, but is played to its end
 * @param opening the first guess, if the instance fixes it
 */
public record WordlePuzzle(
    Lexicon lexicon, boolean hard, int maxGuesses, Optional<String> opening) {}
