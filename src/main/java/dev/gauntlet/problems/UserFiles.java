package dev.gauntlet.problems;

import dev.gauntlet.output.ResultsLayout;
import dev.gauntlet.output.WrittenFiles;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.SystemEncoding;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Lists the files in a folder that the user has named, without those that were not meant. */
public final class UserFiles {
  private static final int MAX_FILES = 1_000_000;

  /** The folders of version control that are not hidden. */
  private static final Set<String> VERSION_CONTROL = Set.of("CVS", "RCS", "SCCS", "_darcs");

  private static final Pattern NO_DATA =
      Pattern.compile(
          "(?i)(readme|licen[cs]e|copying)(\\.\\w+)?|thumbs\\.db|desktop\\.ini|#.*#|.*(~|\\.(bak|orig|swp))");

  private UserFiles() {}

  /**
   * A file, or the files in a folder and below it, in natural order. Hidden files, version control,
   * results folders, and what Gauntlet wrote into a subfolder are left out.
   */
  public static List<Path> at(Path path) {
    return list(path, false);
  }

  /** The files of {@link #at}, without the reports and exports that Gauntlet has written there. */
  public static List<Path> sourcesAt(Path path) {
    return list(path, true);
  }

  /** Whether a file's name shows it to be a read-me, a licence or an editor's backup. */
  static boolean holdsNoData(Path file) {
    return NO_DATA.matcher(String.valueOf(file.getFileName())).matches();
  }

  /** Whether a folder has a manifest and one of the files that Gauntlet always puts beside it. */
  public static boolean isResultsFolder(Path folder) {
    return ResultsLayout.isAt(folder);
  }

  /** Whether a folder's name is one that version control uses. Hidden names are not listed. */
  public static boolean isVersionControl(String name) {
    return VERSION_CONTROL.contains(name);
  }

  private static List<Path> list(Path path, boolean withoutOutputs) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    List<Path> files = new ArrayList<>();
    Set<Path> outputs = new HashSet<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            if (!folder.equals(path)
                && (isHidden(folder)
                    || isVersionControl(String.valueOf(folder.getFileName()))
                    || isResultsFolder(folder))) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            if (withoutOutputs || !folder.equals(path)) {
              outputs.addAll(WrittenFiles.in(folder));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (!isHidden(file) && !attributes.isOther() && !outputs.contains(file)) {
              SystemEncoding.require(file.toString());
              files.add(file);
            }
            if (files.size() > MAX_FILES) {
              throw new IOException(
                  "the folder has more than the limit of " + Numbers.counted(MAX_FILES, "file"));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (!file.equals(path) && isHidden(file)) {
              return FileVisitResult.CONTINUE;
            }
            throw ErrorMessages.unreadable(file.toString(), failure);
          }
        };
    try {
      Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path.toString(), e);
    }
    files.sort(Comparator.comparing(Path::toString, Names.NATURAL_ORDER));
    return files;
  }

  private static boolean isHidden(Path file) {
    return String.valueOf(file.getFileName()).startsWith(".");
  }
}
