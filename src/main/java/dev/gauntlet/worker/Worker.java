package dev.gauntlet.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.plugin.Registry;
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
 * The main class of a worker JVM. The worker talks to the harness over a socket, so whatever a
 * solver prints goes harmlessly to the log. The worker's standard input ends when the harness ends,
 * for whatever reason, and then the worker stops.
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
    watchdog = new Watchdog(outbox, Worker::halt);
  }

  /** Serves the harness that listens at the socket path given. */
  public static void main(String[] arguments) throws IOException {
    InputStream fromHarness = System.in;
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    System.setIn(InputStream.nullInputStream());
    Worker worker = new Worker(SocketChannel.open(UnixDomainSocketAddress.of(arguments[0])));
    new Thread(null, worker::serveAndHalt, "solver", SOLVER_STACK_BYTES).start();
    fromHarness.transferTo(OutputStream.nullOutputStream());
    halt();
  }

  /** Stops the JVM, and any process that the solver has started. No shutdown hook runs. */
  static void halt() {
    try {
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private void serveAndHalt() {
    try {
      try {
        serve();
      } catch (RuntimeException | Error failure) {
        outbox.post(SolverExecutor.replyTo(failure));
      }
      outbox.flush();
    } catch (IOException e) {
      // The harness has no more work, or has ended.
    } finally {
      halt();
    }
  }

  private void serve() throws IOException {
    WorkerSetup setup = WorkerSetup.readFrom(in);
    Registry registry = new Registry();
    registry.use(setup.plugins());
    SolverExecutor<?, ?> executor =
        new SolverExecutor<>(registry.domain(setup.domain()), registry, setup, watchdog);
    outbox.send(Frame.PREPARED);
    watchdog.start();
    Optional<Reply> failure = setup.warmsUp() ? executor.warmUp() : Optional.empty();
    if (failure.isPresent()) {
      outbox.post(failure.get());
      return;
    }
    while (true) {
      executor.collectGarbage();
      outbox.send(Frame.READY);
      // An empty chunk announces a set-up with other options.
      for (List<Task> tasks = Task.readChunk(in); !tasks.isEmpty(); tasks = Task.readChunk(in)) {
        if (!serveChunk(executor, tasks)) {
          return;
        }
        outbox.send(Frame.END);
      }
      registry.reload();
      executor.renewSolver(registry, WorkerSetup.readFrom(in));
    }
  }

  /**
   * Does the tasks of a chunk. If the tasks turn out to be slow, the worker hands the rest back,
   * because other jobs may be idle. Returns whether the worker can be used again.
   */
  private boolean serveChunk(SolverExecutor<?, ?> executor, List<Task> tasks) throws IOException {
    long start = System.nanoTime();
    for (Task task : tasks) {
      Reply reply = executor.solve(task);
      outbox.post(reply);
      if (reply.ending() != Reply.Ending.RETURNED || executor.hasLeakedThreads()) {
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
