package dev.gauntlet.worker;

import dev.gauntlet.worker.protocol.Frame;
import dev.gauntlet.worker.protocol.Reply;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * A worker's messages to the harness. Replies are buffered until the end of their chunk or the
 * watchdog's next tick, because waking the harness for each reply would slow the short runs that
 * follow.
 */
final class Outbox {
  private final DataOutputStream out;

  Outbox(OutputStream stream) {
    out = new DataOutputStream(new BufferedOutputStream(stream, 1 << 16));
  }

  synchronized void send(Frame frame) throws IOException {
    out.writeUTF(frame.name());
    out.flush();
  }

  /** Encodes a reply before it writes any of it, so that a failure leaves the stream readable. */
  synchronized void post(Reply reply) throws IOException {
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    reply.writeTo(new DataOutputStream(whole));
    out.writeUTF(Frame.REPLY.name());
    whole.writeTo(out);
  }

  synchronized void flush() throws IOException {
    out.flush();
  }
}
