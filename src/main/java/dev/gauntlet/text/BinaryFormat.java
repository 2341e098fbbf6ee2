package dev.gauntlet.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The binary formats that users give in place of text, each known by its first bytes. */
enum BinaryFormat {
  GZIP("\\x1F\\x8B", "a gzip file"),
  XZ("\\xFD7zXZ", "compressed with xz; unpack it, or compress it with gzip"),
  BZIP2("BZh\\d1AY&SY", "compressed with bzip2; unpack it, or compress it with gzip"),
  ZSTD("\\x28\\xB5\\x2F\\xFD", "compressed with zstd; unpack it, or compress it with gzip"),
  ZIP("PK\\x03\\x04", "a zip archive or a spreadsheet; unpack it, or save it as CSV"),
  SEVEN_ZIP("7z\\xBC\\xAF", "a 7z archive; unpack it"),
  IMAGE(
      "\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a", "an image; convert it to a text format of the domain"),
  NUMPY("\\x93NUMPY", "a NumPy array; save it as text, as with numpy.savetxt"),
  PDF("%PDF-", "a PDF document; save its content as text");

  private static final int MAX_SIGNATURE_BYTES = 10;

  private final Pattern signature;
  private final String description;

  BinaryFormat(String signature, String description) {
    this.signature = Pattern.compile(signature);
    this.description = description;
  }

  /** Looks at the start of a stream that supports marks, and leaves the stream where it was. */
  static Optional<BinaryFormat> of(InputStream stream) throws IOException {
    stream.mark(MAX_SIGNATURE_BYTES);
    String start = new String(stream.readNBytes(MAX_SIGNATURE_BYTES), ISO_8859_1);
    stream.reset();
    return Stream.of(values())
        .filter(format -> format.signature.matcher(start).lookingAt())
        .findFirst();
  }

  /** The message that refuses a file of this format. */
  String advice() {
    return "Gauntlet reads text, but this file is " + description;
  }
}
