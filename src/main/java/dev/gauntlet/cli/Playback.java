package dev.gauntlet.cli;

import java.io.PrintWriter;
import java.util.List;

/**
 * Plays frames of text. On a terminal, each frame replaces the previous one; elsewhere the frames
 * are printed one after another.
 */
final class Playback {
  private static final long FRAME_MILLIS = 150;

  private Playback() {}

  static void play(List<String> frames, PrintWriter out) throws InterruptedException {
    boolean animates = Shell.outputIsTerminal();
    long linesShown = 0;
    for (String frame : frames) {
      if (animates && linesShown > 0) {
        out.flush();
        Thread.sleep(FRAME_MILLIS);
        out.print("\033[" + linesShown + "F\033[J");
      }
      out.println(frame.stripTrailing() + "\n");
      linesShown = frame.stripTrailing().lines().count() + 1;
    }
  }
}
