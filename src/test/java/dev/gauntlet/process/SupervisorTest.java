package dev.gauntlet.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.SharedData;
import dev.gauntlet.process.ProcessResult.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SupervisorTest {
  @TempDir Path folder;

  private ProcessResult run(long memoryMb, String... words) throws IOException {
    try (Supervisor supervisor = Supervisor.borrow()) {
      return supervisor.run(ProcessSpec.of(List.of(words), folder).withMemoryLimit(memoryMb << 20));
    }
  }

  @Test
  void aStackMayGrowToTheMemoryLimit() throws IOException {
    SharedData.requireProgram("gcc");
    Files.writeString(
        folder.resolve("deep.c"),
        "int down(int n) { volatile char pad[64]; pad[0] = 1; return n ? down(n - 1) + pad[0] : 0; }"
            + "int main(void) { return down(500000) != 500000; }");

    assertThat(run(1024, "gcc", "-O0", "deep.c", "-o", "deep").succeeded()).isTrue();
    assertThat(run(1024, folder.resolve("deep").toString()).ending())
        .isEqualTo("ended with exit code 0");
  }

  @Test
  void pagesThatForksShareCountOnce() throws IOException {
    SharedData.requireProgram("python3");
    String forks =
        "import os, time; table = b'x' * (60 << 20); os.fork(); os.fork(); time.sleep(0.4)";
    ProcessResult result = run(150, "python3", "-c", forks);

    assertThat(result.state()).isEqualTo(State.EXITED);
    assertThat(result.peakMb()).isBetween(60.0, 150.0);
  }

  @Test
  void aDialogueIsHeldToTheMemoryLimitAndKeepsItsErrors() throws IOException {
    String bot = "read a; echo hello >&2; echo $a; read b; head -c 900000000 /dev/zero | tail";
    ProcessSpec launch = ProcessSpec.of(List.of("sh", "-c", bot), folder).withMemoryLimit(50 << 20);
    try (Supervisor supervisor = Supervisor.borrow()) {
      assertThat(supervisor.ask(launch, "4 4\n").text()).isEqualTo("4 4");
      ProcessResult second = supervisor.ask(launch, "go\n");

      assertThat(second.state()).isEqualTo(State.MEMORY_LIMIT);
      assertThat(second.errors()).startsWith("hello");
    }
  }

  @Test
  void aProgramThatCannotStartIsAnErrorAndTheSupervisorGoesOn() throws IOException {
    assertThatThrownBy(() -> run(64, "./missing"))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("missing");
    assertThat(run(64, "echo", "next").text()).isEqualTo("next\n");
  }
}
