package dev.gauntlet.experiment;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Tells the files that hold code from those that hold data. */
public final class CodeFiles {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i).+\\.(py|sh|bash|rb|m?js|ts|pl|php|lua|jl|r|awk|java|jar|class|dll|exe|bat|cmd|ps1)");
  private static final List<Path> SYSTEM_FOLDERS =
      Stream.of("/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/lib").map(Path::of).toList();

  private CodeFiles() {}

  /** Whether a file is executable, or has the extension of a script or of compiled code. */
  public static boolean isCode(Path file) {
    return Files.isRegularFile(file)
        && (NAME.matcher(String.valueOf(file.getFileName())).matches()
            || (File.separatorChar == '/' && Files.isExecutable(file)));
  }

  static boolean isForCompiler(String name) {
    return FilenameUtils.isExtension(name, "c", "cc", "cpp", "cxx", "h", "hh", "hpp", "rs", "go");
  }

  static boolean isSystemProgram(Path file) {
    return SYSTEM_FOLDERS.stream().anyMatch(file::startsWith);
  }
}
