package dev.gauntlet.api;

import java.util.Optional;

/**
 * An extra way for {@code show} to present a domain's instances, which a flag selects.
 *
 * @param flag the flag, without its dashes
 * @param placeholder the name of the flag's value in the help, or empty if it takes none
 * @param description the flag's description in the help
 * @param writer the function that writes the text, which may have ANSI colours
 * @param <I> the instance type
 */
public record View<I>(String flag, String placeholder, String description, Writer<I> writer) {
  /**
   * Writes the text of a view.
   *
   * @param <I> the instance type
   */
  public interface Writer<I> {
    /**
     * Writes the view of an instance, given a valid answer if there is one and the flag's value.
     */
    String write(I instance, Optional<String> answer, String value);
  }
}
