package dev.gauntlet.api.wordle;

import java.util.Optional;

/**
 * An instance: find a strategy for every secret. An answer is a list of games, each the list of its
 * guesses with the secret last.
 *
 * @param lexicon the words
 * @param hard whether each guess must keep the greens in place, and use every letter shown to be
 *     there
 * @param maxGuesses a game that takes more guesses is lost, and is played on
 * @param opening the first guess, if that is laid down
 */
public record WordlePuzzle(
    Lexicon lexicon, boolean hard, int maxGuesses, Optional<String> opening) {}
