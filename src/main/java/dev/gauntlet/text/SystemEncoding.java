package dev.gauntlet.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.InputException;
import java.io.File;
import java.nio.charset.Charset;

/**
 * The encoding in which Java passes arguments and file names to and from the operating system. The
 * locale sets it when Java starts, and without a locale it is ASCII.
 */
public final class SystemEncoding {
  private static final Charset CHARSET =
      Charset.forName(System.getProperty("sun.jnu.encoding", UTF_8.name()));
  private static final boolean TAKES_ANY_TEXT = CHARSET.equals(UTF_8) || File.separatorChar == '\\';

  private SystemEncoding() {}

  /** Refuses an argument, a path or a command that has lost letters or would lose them. */
  public static void require(String text) {
    if (!TAKES_ANY_TEXT && (text.contains("\uFFFD") || !CHARSET.newEncoder().canEncode(text))) {
      throw new InputException(
          "'%s' has letters that the locale's encoding, %s, cannot hold; set a UTF-8 locale, as with LC_ALL=C.UTF-8"
              .formatted(text.replace('\uFFFD', '?'), CHARSET));
    }
  }
}
