package dev.gauntlet.process;

import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.TempFolder;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs outside processes: programs, bots, testers, scorers and builds.
 *
 * <p>A supervisor is a small JVM ({@link SupervisorMain}) that runs one process at a time. The
 * supervisor measures the process, enforces its limits, and kills the process and its descendants,
 * even if the harness is killed. A caller borrows a supervisor, and closes it to give it back for
 * the next use.
 */
public final class Supervisor implements Closeable {
  /** A supervisor that is silent for this long after a time limit is killed. */
  private static final long MAX_SILENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

  private static final int VFORK_DEPRECATED_IN_JAVA = 25;
  private static final Deque<Supervisor> IDLE = new ConcurrentLinkedDeque<>();

  private static final Set<Supervisor> BORROWED = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Supervisor::endIdle));
  }

  private final TempFolder home = new TempFolder();
  private final Process jvm;
  private @Nullable TempFolder scratch;
  private volatile boolean isBroken;
  private boolean hasProgram;

  private Supervisor() throws IOException {
    List<String> options = new ArrayList<>(List.of("-Xms16m", "-Xmx1g", "-XX:TieredStopAtLevel=1"));
    if (SystemUtils.IS_OS_LINUX && Runtime.version().feature() < VFORK_DEPRECATED_IN_JAVA) {
      // By default Java starts a helper process first, which would add about a millisecond to the
      // program's measured time.
      options.add("-Djdk.lang.Process.launchMechanism=VFORK");
    }
    jvm = ChildJvm.builder(options, SupervisorMain.class, home.path().toAbsolutePath()).start();
    if (jvm.getInputStream().read() < 0) {
      String errors = Bytes.toText(jvm.getErrorStream().readAllBytes());
      home.close();
      throw new IOException(
          "a supervisor JVM did not start: "
              + ChildJvm.howItEnded(jvm)
              + ExitStatus.afterPrinting(errors));
    }
  }

  /** Takes an idle supervisor, or starts one. */
  public static Supervisor borrow() throws IOException {
    Supervisor supervisor = idleOrNew();
    BORROWED.add(supervisor);
    return supervisor;
  }

  /** Kills the supervisors that are in use, with their processes. Their callers get exceptions. */
  public static void killBorrowed() {
    for (Supervisor supervisor : BORROWED) {
      supervisor.isBroken = true;
      Processes.kill(supervisor.jvm);
    }
  }

  private static Supervisor idleOrNew() throws IOException {
    for (Supervisor idle = IDLE.pollLast(); idle != null; idle = IDLE.pollLast()) {
      if (idle.jvm.isAlive()) {
        return idle;
      }
      idle.end();
    }
    return new Supervisor();
  }

  /** An empty folder, which is deleted when the supervisor is closed or the harness ends. */
  public Path scratchFolder() throws IOException {
    if (scratch == null) {
      scratch = new TempFolder(home.path().toAbsolutePath());
    }
    return scratch.path();
  }

  /** Runs a process to its end. */
  public ProcessResult run(ProcessSpec launch) throws IOException {
    return (ProcessResult) call(new Request.RunToEnd(launch), launch.timeNanos());
  }

  /**
   * Sends text to a process, and waits for one line until the launch's time limit. The first
   * question starts the process. A process that does not answer is killed.
   */
  public ProcessResult ask(ProcessSpec launch, String text) throws IOException {
    return (ProcessResult) call(new Request.Ask(launch, text), launch.timeNanos());
  }

  /** Ends the process that has answered {@link #ask}, and returns its standard error. */
  public String endDialogue() throws IOException {
    return ((ProcessResult) call(new Request.EndDialogue(), 0)).errors();
  }

  /** Starts a program that does one run, and waits for its first answers or its end. */
  public ProgramOutput startProgram(ProcessSpec launch) throws IOException {
    return callProgram(new Request.StartProgram(launch), launch.timeNanos());
  }

  /**
   * Starts a program that stays alive over many runs, and waits for it until the launch's time
   * limit. The state of the result is {@code RUNNING} if the program is ready.
   */
  public ProcessResult keepProgram(ProcessSpec launch) throws IOException {
    File errors = scratchFolder().resolve("errors.txt").toFile();
    return (ProcessResult) callProgram(new Request.KeepProgram(launch, errors), launch.timeNanos());
  }

  /** Sends text to the kept program, and waits for its first answers or the end of its run. */
  public ProgramOutput beginRun(String text, long timeNanos) throws IOException {
    return callProgram(new Request.BeginRun(text, timeNanos), timeNanos);
  }

  /** Waits for more answers or the end of a run, whose time limit is given again. */
  public ProgramOutput nextOutput(long timeNanos) throws IOException {
    return callProgram(new Request.NextOutput(), timeNanos);
  }

  /** Gives a run some time to end, and then kills its program. */
  public ProcessResult stopRun(long graceNanos) throws IOException {
    return (ProcessResult) callProgram(new Request.StopRun(graceNanos), graceNanos);
  }

  /** Whether a program is in a run, or waits for its next run. */
  public boolean hasProgram() {
    return hasProgram;
  }

  private ProgramOutput callProgram(Request request, long timeNanos) throws IOException {
    try {
      ProgramOutput output = call(request, timeNanos);
      hasProgram =
          !(output instanceof ProcessResult end) || end.state() == ProcessResult.State.RUNNING;
      return output;
    } catch (IOException e) {
      // A program in an unknown state must not stay behind for the next borrower.
      if (hasProgram) {
        isBroken = true;
      }
      hasProgram = false;
      throw e;
    }
  }

  private ProgramOutput call(Request request, long timeNanos) throws IOException {
    long patience = Math.min(timeNanos, Long.MAX_VALUE / 4) + MAX_SILENCE_NANOS;
    Future<?> alarm = HarnessClock.alarm(patience, () -> Processes.kill(jvm));
    Object reply;
    try {
      Messages.write(request, jvm.getOutputStream());
      reply = Messages.read(jvm.getInputStream());
    } catch (IOException e) {
      isBroken = true;
      throw new IOException("its supervisor ended with " + ChildJvm.howItEnded(jvm), e);
    } finally {
      alarm.cancel(false);
    }
    if (reply instanceof ProgramOutput output) {
      return output;
    }
    throw new IOException(reply.toString());
  }

  @Override
  public void close() {
    if (hasProgram) {
      try {
        callProgram(new Request.EndProgram(), 0);
      } catch (IOException e) {
        // The supervisor is now marked as broken, and is killed below.
      }
    }
    BORROWED.remove(this);
    if (scratch != null) {
      scratch.close();
      scratch = null;
    }
    if (isBroken) {
      end();
    } else {
      IDLE.addLast(this);
    }
  }

  private static void endIdle() {
    for (Supervisor idle = IDLE.poll(); idle != null; idle = IDLE.poll()) {
      idle.end();
    }
  }

  private void end() {
    Processes.kill(jvm);
    home.close();
  }
}
