package dev.gauntlet.worker.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Writes and reads texts, lists and maps on a binary stream. */
final class Wire {
  private Wire() {}

  interface Encoder<T> {
    void write(T item) throws IOException;
  }

  interface Decoder<T> {
    T read() throws IOException;
  }

  static void writeText(DataOutput out, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  static String readText(DataInput in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return new String(bytes, UTF_8);
  }

  static <T> void writeAll(DataOutput out, Collection<T> items, Encoder<T> encoder)
      throws IOException {
    out.writeInt(items.size());
    for (T item : items) {
      encoder.write(item);
    }
  }

  static <T> List<T> readAll(DataInput in, Decoder<T> decoder) throws IOException {
    List<T> items = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      items.add(decoder.read());
    }
    return items;
  }

  static <V> void writeMap(DataOutput out, Map<String, V> map, Encoder<V> encoder)
      throws IOException {
    out.writeInt(map.size());
    for (Map.Entry<String, V> entry : map.entrySet()) {
      writeText(out, entry.getKey());
      encoder.write(entry.getValue());
    }
  }

  static <V> Map<String, V> readMap(DataInput in, Decoder<V> decoder) throws IOException {
    Map<String, V> map = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      map.put(readText(in), decoder.read());
    }
    return map;
  }

  static void writeOptional(DataOutput out, OptionalDouble value) throws IOException {
    out.writeBoolean(value.isPresent());
    if (value.isPresent()) {
      out.writeDouble(value.getAsDouble());
    }
  }

  static OptionalDouble readOptional(DataInput in) throws IOException {
    return in.readBoolean() ? OptionalDouble.of(in.readDouble()) : OptionalDouble.empty();
  }

  static void writeTexts(DataOutput out, Map<String, String> map) throws IOException {
    writeMap(out, map, value -> writeText(out, value));
  }

  static Map<String, String> readTexts(DataInput in) throws IOException {
    return readMap(in, () -> readText(in));
  }
}
