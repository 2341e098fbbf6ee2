package dev.gauntlet.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;

/** Sends requests and replies between the harness and its supervisors, by Java serialization. */
final class Messages {
  private Messages() {}

  static void write(Serializable message, OutputStream stream) throws IOException {
    ObjectOutputStream objects = new ObjectOutputStream(stream);
    objects.writeObject(message);
    objects.flush();
  }

  static Object read(InputStream stream) throws IOException {
    try {
      return new ObjectInputStream(stream).readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}
