package dev.gauntlet.problems;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The names of the files in a folder of answers, as {@code export} writes and {@code check} reads
 * them.
 */
public final class AnswerFileNames {
  private static final Pattern UNSAFE =
      Pattern.compile(File.separatorChar == '/' ? "^\\.|/" : "^\\.|[/\\\\:*?\"<>|]");
  private static final String ENDING = ".txt";
  private static final int MAX_BYTES = 255;
  private static final int CUT_CODE_POINTS = 50;

  private AnswerFileNames() {}

  /**
   * The file name of each instance, in order. It is the instance's name with the ending .txt. If
   * two names differ only in case or not at all, every file has its instance number in front.
   */
  public static List<String> of(InstanceSet<?> set) {
    List<String> names =
        IntStream.rangeClosed(1, set.size())
            .mapToObj(number -> UNSAFE.matcher(set.name(number)).replaceAll("_") + ENDING)
            .toList();
    boolean areUsable =
        names.stream().map(name -> name.toLowerCase(Locale.ROOT)).distinct().count() == names.size()
            && names.stream().allMatch(AnswerFileNames::fits);
    return areUsable
        ? names
        : IntStream.range(0, names.size())
            .mapToObj(index -> cut((index + 1) + "-" + names.get(index)))
            .toList();
  }

  private static boolean fits(String name) {
    return name.getBytes(UTF_8).length <= MAX_BYTES;
  }

  private static String cut(String name) {
    return fits(name)
        ? name
        : name.substring(0, name.offsetByCodePoints(0, CUT_CODE_POINTS)) + ENDING;
  }
}
