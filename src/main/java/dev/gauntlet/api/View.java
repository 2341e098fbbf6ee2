package dev.gauntlet.api;

import java.util.Optional;

/**
 * A further way for {@code show} to present a domain's instances, behind a flag of its own.
 *
 * @param flag the flag, without its dashes
 * @param placeholder what stands for its value in help; empty if it takes none
 * @param description what it shows
 * @param writer what makes the text, which may have ANSI colours
 * @param <I> the instance type
 */
public record View<I>(String flag, String placeholder, String description, Writer<I> writer) {
  /**
   * Makes the text of a view.
   *
   * @param <I> the instance type
   */
  public interface Writer<I> {
    /** Takes an instance, a valid answer to it if there is one, and the flag's value. */
    String write(I instance, Optional<String> answer, String value);
  }
}
