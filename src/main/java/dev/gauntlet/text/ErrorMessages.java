package dev.gauntlet.text;

import dev.gauntlet.api.InputException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipException;

/** Describes failures to read or write a file in plain words. */
public final class ErrorMessages {
  private ErrorMessages() {}

  /** The error for an input that cannot be read. */
  public static InputException unreadable(String path, IOException failure) {
    return new InputException(cause(failure)).at(path);
  }

  /** The error for a file that cannot be written, which names the file. */
  public static IOException unwritable(Path file, IOException failure) {
    return new IOException(file + ": " + cause(failure), failure);
  }

  /** What went wrong, without the name of the exception. */
  public static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    if (failure instanceof EOFException || failure instanceof ZipException) {
      return "the compressed data is damaged or cut short";
    }
    String reason =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    return reason == null ? failure.toString() : reason;
  }
}
