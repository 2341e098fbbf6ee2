package dev.gauntlet.process;

import dev.gauntlet.text.Names;

/** Puts the end of a process into words. */
public final class ExitStatus {
  private static final int LAST_WORDS = 300;

  private ExitStatus() {}

  /** Its exit code or signal, from its exit value. */
  public static String of(int value) {
    return value > 128 && value < 160 ? "signal " + (value - 128) : "exit code " + value;
  }

  /** A clause that quotes the end of what it printed, if anything. */
  public static String afterPrinting(String output) {
    String lastWords = Names.printable(output.substring(Math.max(0, output.length() - LAST_WORDS)));
    return lastWords.isEmpty() ? "" : ", after printing: " + lastWords;
  }
}
