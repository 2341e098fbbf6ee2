package dev.gauntlet.api;

/**
 * A fault in what the user gave: a file, a flag or an option. It is shown without a stack trace and
 * ends the command with exit code 2, so the message must say where and why.
 */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Reports a fault in words that the user can act on. */
  public InputException(String message) {
    super(message);
  }

  /** Returns this fault with its location, such as {@code boards.txt:12}, in front. */
  public InputException at(String place) {
    return new InputException(place + ": " + getMessage());
  }
}
