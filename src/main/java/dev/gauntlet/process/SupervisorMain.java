package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.text.ErrorMessages;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/**
 * The main class of a supervisor JVM. The supervisor reads requests from standard input and replies
 * on standard output. That input ends when the harness ends, and then the supervisor kills its
 * processes and stops.
 */
public final class SupervisorMain {
  private final OutputStream replies =
      new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
  private @Nullable Subprocess dialogue;
  private @Nullable KeptProgram kept;
  private @Nullable ProgramRun run;

  private SupervisorMain() {}

  /** The argument is a folder that is deleted when the supervisor ends. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> ProcessTree.shutDown(Path.of(arguments[0]))));
    ProcessTree.adoptOrphans();
    warmUp(Path.of(arguments[0]));
    SupervisorMain supervisor = new SupervisorMain();
    ExecutorService server = Executors.newSingleThreadExecutor();
    try {
      supervisor.replies.write('\n'); // This tells the harness that the JVM has started.
      supervisor.replies.flush();
      while (true) {
        Request request = (Request) Messages.read(System.in);
        server.execute(() -> supervisor.reply(request));
      }
    } finally {
      System.exit(0);
    }
  }

  /** Runs a trivial process, so that loading classes does not count as the first program's time. */
  private static void warmUp(Path folder) throws InterruptedException {
    ProcessSpec launch =
        ProcessSpec.of(
            SystemUtils.IS_OS_WINDOWS ? List.of("cmd", "/c", "echo") : List.of("echo"), folder);
    try {
      Subprocess.run(launch);
      new AnswerReader((text, nodes, nanos) -> {})
          .read(new ByteArrayInputStream("#answer 1".getBytes(UTF_8)));
      ProgramRun.start(launch).next();
      Subprocess dialogue = Subprocess.startDialogue(launch);
      if (dialogue.ask("", launch.timeNanos(), false).state() == ProcessResult.State.RUNNING) {
        dialogue.end();
      }
    } catch (IOException e) {
      // The first program then runs without this warm-up.
    }
  }

  private void reply(Request request) {
    try {
      Serializable reply;
      try {
        reply = serve(request);
      } catch (IOException e) {
        reply = ErrorMessages.cause(e);
      }
      if (!ProcessTree.isShutDown()) { // A process that the shutdown has killed did not crash.
        Messages.write(reply, replies);
      }
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      System.exit(1);
    }
  }

  private ProgramOutput serve(Request request) throws IOException, InterruptedException {
    if (request instanceof Request.RunToEnd whole) {
      return Subprocess.run(whole.launch());
    }
    if (request instanceof Request.Ask || request instanceof Request.EndDialogue) {
      return serveDialogue(request);
    }
    ProgramOutput output = serveProgram(request);
    if (output instanceof ProcessResult result
        && result.state() != ProcessResult.State.RUNNING
        && kept != null) {
      kept.end();
      kept = null;
    }
    return output;
  }

  private ProgramOutput serveProgram(Request request) throws IOException, InterruptedException {
    if (request instanceof Request.KeepProgram keep) {
      run = null;
      kept = new KeptProgram(keep.launch(), keep.errors());
      return kept.setUp(keep.launch().timeNanos());
    }
    if (request instanceof Request.StartProgram start) {
      run = ProgramRun.start(start.launch());
    } else if (request instanceof Request.BeginRun begin) {
      run = requireNonNull(kept).begin(begin.text(), begin.timeNanos());
    } else if (request instanceof Request.StopRun stop) {
      return requireNonNull(run).stop(stop.graceNanos());
    } else if (request instanceof Request.EndProgram) {
      return (run == null ? requireNonNull(kept).end() : run.stop(0)).asExited();
    }
    return requireNonNull(run).next();
  }

  private ProcessResult serveDialogue(Request request) throws IOException, InterruptedException {
    Subprocess process = dialogue;
    dialogue = null;
    if (request instanceof Request.Ask ask) {
      process = process == null ? Subprocess.startDialogue(ask.launch()) : process;
      ProcessResult result = process.ask(ask.text(), ask.launch().timeNanos(), false);
      dialogue = result.state() == ProcessResult.State.RUNNING ? process : null;
      return result;
    }
    return requireNonNull(process).end();
  }
}
