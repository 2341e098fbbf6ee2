package dev.gauntlet.runner.workers;

import dev.gauntlet.experiment.Contender;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.worker.Worker;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.SystemUtils;

/** A worker's process and the socket to it. Closing it kills the process. */
final class WorkerJvm implements Closeable {
  private static final long LARGEST_YOUNG_BYTES = 32L << 20;
  private static final Set<Integer> INTERRUPTED_EXITS = Set.of(129, 130, 143);

  private static final long SUPERVISOR_HEAP_BYTES = 2L << 30;
  private static final int VFORK_DEPRECATED = 25;

  /** Whether it runs an outside program, whose processes it must be left time to end. */
  private final boolean supervises;

  private final Process process;
  private final SolverLog.Tap output;
  private final SocketChannel channel;
  private final DataInputStream in;
  private final DataOutputStream out;
  private volatile boolean killedForTime;

  /** Starts a JVM and waits for it to connect. */
  WorkerJvm(Contender contender, SolverLog log) throws IOException {
    supervises = contender.isProgram();
    long heapBytes = supervises ? SUPERVISOR_HEAP_BYTES : contender.limits().heapBytes();
    Path folder = Files.createTempDirectory("gauntlet");
    Path socket = folder.resolve("socket");
    try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      server.bind(UnixDomainSocketAddress.of(socket));
      process =
          new ProcessBuilder(command(heapBytes, supervises, socket))
              .redirectErrorStream(true)
              .start();
      output = log.tap(process.getInputStream(), () -> closeQuietly(server));
      try {
        channel = server.accept();
      } catch (java.nio.channels.ClosedChannelException e) {
        throw new IOException("a worker JVM did not start: " + howItEnded(), e);
      }
    } finally {
      Files.deleteIfExists(socket);
      Files.delete(folder);
    }
    in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel), 1 << 16));
    out =
        new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16));
  }

  /**
   * The serial collector takes no core from another job. A small young generation leaves nearly all
   * of the heap to a solver's tables, and a fixed size spares it pauses to grow.
   */
  private static List<String> command(long heapBytes, boolean supervises, Path socket) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseSerialGC",
            "-Xms" + (heapBytes >> 10) + "k",
            "-Xmx" + (heapBytes >> 10) + "k",
            "-Xmn" + (Math.min(heapBytes / 8, LARGEST_YOUNG_BYTES) >> 10) + "k",
            "-XX:MaxTenuringThreshold=1",
            "-Xlog:disable",
            "-XX:-UsePerfData",
            "--enable-native-access=ALL-UNNAMED",
            "--add-modules=jdk.incubator.vector"));
    // A supervisor must live through Ctrl-C until it has ended its program.
    command.addAll(
        supervises
            ? List.of("-XX:TieredStopAtLevel=1")
            : List.of("-Xrs", "-XX:+UseTransparentHugePages"));
    if (supervises && SystemUtils.IS_OS_LINUX && Runtime.version().feature() < VFORK_DEPRECATED) {
      // The usual way starts a helper first, whose millisecond would count as the program's.
      command.add("-Djdk.lang.Process.launchMechanism=VFORK");
    }
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            Worker.class.getName(),
            socket.toString()));
    return command;
  }

  DataInput in() {
    return in;
  }

  DataOutputStream out() {
    return out;
  }

  String lastWords() {
    return output.lastWords();
  }

  void killForTime() {
    killedForTime = true;
    close();
  }

  boolean wasKilledForTime() {
    return killedForTime;
  }

  /** Says, once the socket has broken, what became of the process. */
  String howItEnded() {
    try {
      if (!process.waitFor(1, TimeUnit.SECONDS)) {
        return "a broken connection";
      }
      int exit = process.exitValue();
      if (INTERRUPTED_EXITS.contains(exit)) {
        Thread.sleep(1000); // Ctrl-C hits the harness too, and must not be recorded as a crash.
      }
      return ExitStatus.of(exit) + ExitStatus.afterPrinting(lastWords());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return "an interruption";
    }
  }

  @Override
  public void close() {
    closeQuietly(process.getOutputStream());
    if (supervises) {
      process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join();
    }
    process.toHandle().destroyForcibly();
    closeQuietly(channel);
  }

  private static void closeQuietly(Closeable connection) {
    try {
      connection.close();
    } catch (IOException e) {
      // The other end has gone, so nothing is lost.
    }
  }
}
