package dev.gauntlet.contest;

import dev.gauntlet.process.Commands;
import java.util.List;

/**
 * How a program of a contest folder is built and started, from that folder.
 *
 * @param build the words of the build command; none if the program needs no build
 * @param command the words that start it
 */
record Recipe(List<String> build, List<String> command) {
  /** The command as text, with some words added as they are. */
  String commandWith(String words) {
    return (Commands.quoted(command) + " " + words).strip();
  }
}
