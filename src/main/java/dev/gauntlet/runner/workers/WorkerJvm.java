package dev.gauntlet.runner.workers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.process.ChildJvm;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.process.Processes;
import dev.gauntlet.text.TempFolder;
import dev.gauntlet.worker.Worker;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;

/** A worker's process and the socket to it. Closing this object kills the process. */
final class WorkerJvm implements Closeable {
  private static final long MAX_YOUNG_BYTES = 32L << 20;
  private static final String VECTOR_MODULE = "jdk.incubator.vector";
  private static final boolean HAS_VECTOR_MODULE =
      ModuleFinder.ofSystem().find(VECTOR_MODULE).isPresent();

  /**
   * The maximum length of the path under which sockets are made. The whole path of a Unix socket
   * may have about 100 bytes, and the socket's own folder and name take 40 of them.
   */
  private static final int MAX_SOCKET_ROOT_BYTES = 60;

  private final Process process;
  private final SolverLog.Copier output;
  private final SocketChannel channel;
  private final DataInputStream in;
  private final DataOutputStream out;
  private volatile boolean wasKilledForTime;

  /** Starts a JVM, and waits for it to connect. */
  WorkerJvm(long heapBytes, SolverLog log) throws IOException {
    try (TempFolder folder = socketFolder();
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      Path socket = folder.path().resolve("socket");
      server.bind(UnixDomainSocketAddress.of(socket));
      process =
          ChildJvm.builder(options(heapBytes), Worker.class, socket)
              .redirectErrorStream(true)
              .start();
      output = log.copy(process.getInputStream(), () -> closeQuietly(server));
      try {
        channel = server.accept();
      } catch (ClosedChannelException e) {
        throw new IOException("a worker JVM did not start: " + howItEnded(), e);
      }
    }
    in = new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel), 1 << 16));
    out =
        new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16));
  }

  private static TempFolder socketFolder() throws IOException {
    Path root = TempFolder.root().toAbsolutePath();
    boolean fits = root.toString().getBytes(UTF_8).length <= MAX_SOCKET_ROOT_BYTES;
    return new TempFolder(fits || SystemUtils.IS_OS_WINDOWS ? root : Path.of("/tmp"));
  }

  /**
   * The options of the JVM. A small young generation leaves nearly all of the heap to a solver's
   * tables, and a heap of fixed size never pauses to grow.
   */
  private static List<String> options(long heapBytes) {
    List<String> options =
        new ArrayList<>(
            List.of(
                "-Xms" + (heapBytes >> 10) + "k",
                "-Xmx" + (heapBytes >> 10) + "k",
                "-Xmn" + (Math.min(heapBytes / 8, MAX_YOUNG_BYTES) >> 10) + "k",
                "-XX:MaxTenuringThreshold=1",
                "-XX:+UseTransparentHugePages",
                "-Xrs"));
    if (HAS_VECTOR_MODULE) {
      options.add("--add-modules=" + VECTOR_MODULE);
    }
    return options;
  }

  DataInputStream in() {
    return in;
  }

  DataOutputStream out() {
    return out;
  }

  void killForTime() {
    wasKilledForTime = true;
    close();
  }

  boolean wasKilledForTime() {
    return wasKilledForTime;
  }

  /** Describes how the process ended. Call this method after the socket has broken. */
  String howItEnded() {
    return ChildJvm.howItEnded(process) + ExitStatus.afterPrinting(output.lastOutput());
  }

  @Override
  public void close() {
    Processes.kill(process);
    closeQuietly(process.getOutputStream());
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
