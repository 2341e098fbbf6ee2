package dev.gauntlet.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.worker.protocol.Frame;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.Optional;

/**
 * The main class of a worker JVM. It talks to the harness over a socket of its own, so whatever a
 * solver prints goes harmlessly to the log. It ends when its standard input does, which is when the
 * harness ends, however that comes about.
 */
public final class Worker {
  private static final long SOLVER_STACK_BYTES = 256L << 20;
  private static final long HAND_BACK_NANOS = 50_000_000;

  private final DataInputStream in;
  private final Outbox outbox;
  private final Watchdog watchdog;

  private Worker(SocketChannel channel) {
    in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel), 1 << 16));
    outbox = new Outbox(Channels.newOutputStream(channel));
    watchdog = new Watchdog(outbox);
  }

  /** Serves the harness that listens at the socket path given. */
  public static void main(String[] arguments) throws IOException {
    InputStream lifeline = System.in;
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    System.setIn(InputStream.nullInputStream());
    Worker worker = new Worker(SocketChannel.open(UnixDomainSocketAddress.of(arguments[0])));
    new Thread(null, worker::serveAndHalt, "solver", SOLVER_STACK_BYTES).start();
    lifeline.transferTo(OutputStream.nullOutputStream());
    ChildProcesses.halt();
  }

  private void serveAndHalt() {
    try {
      try {
        serve();
      } catch (RuntimeException | Error | InterruptedException failure) {
        outbox.post(SolverExecutor.replyTo(failure));
      }
      outbox.flush();
    } catch (IOException e) {
      // The harness has no more work, or has gone.
    } finally {
      ChildProcesses.halt();
    }
  }

  private void serve() throws IOException, InterruptedException {
    WorkerSetup briefing = WorkerSetup.readFrom(in);
    TaskExecutor bench = TaskExecutor.of(briefing, watchdog);
    outbox.send(Frame.PREPARED);
    Optional<Reply> failure = briefing.warmUp() ? bench.warmUp() : Optional.empty();
    if (failure.isPresent()) {
      outbox.post(failure.get());
      return;
    }
    bench.settle();
    outbox.send(Frame.READY);
    while (serveChunk(bench)) {
      outbox.send(Frame.END);
    }
  }

  /** Does tasks until they prove slow; others may be idle. Returns whether the worker is sound. */
  private boolean serveChunk(TaskExecutor bench) throws IOException, InterruptedException {
    List<Task> tasks = Task.readChunk(in);
    long start = System.nanoTime();
    for (Task task : tasks) {
      Reply reply = bench.solve(task);
      outbox.post(reply);
      if (!reply.ending().isHarmless() || bench.isSpoilt()) {
        outbox.send(Frame.RETIRE);
        return false;
      }
      if (System.nanoTime() - start > HAND_BACK_NANOS) {
        break;
      }
    }
    return true;
  }
}
