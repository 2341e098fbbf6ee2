package dev.gauntlet.experiment;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The variables are those that Slurm sets in a job. */
class MachineTest {
  @ParameterizedTest
  @CsvSource({
    "MEM_PER_NODE=300 CPUS_ON_NODE=4, 300",
    "MEM_PER_CPU=100 CPUS_ON_NODE=4, 400",
    "MEM_PER_CPU=100, 100",
    "MEM_PER_CPU=100 CPUS_ON_NODE=4 CPUS_PER_TASK=2 THREADS_PER_CORE=1, 200"
  })
  void aSlurmJobHasItsMemoryPerNodeOrPerCpu(String variables, long memoryMb) {
    Map<String, String> environment =
        Stream.of(variables.split(" ", -1))
            .map(each -> each.split("=", 2))
            .collect(toMap(each -> "SLURM_" + each[0], each -> each[1]));

    assertThat(Machine.here(environment).memoryMb()).isEqualTo(memoryMb);
  }

  @Test
  void aMemoryOfZeroIsTheWholeNodeAndAJobHasOnlyItsOwnCpus() {
    Machine job = Machine.here(Map.of("SLURM_MEM_PER_NODE", "0", "SLURM_CPUS_ON_NODE", "1"));

    assertThat(job.memoryMb()).isEqualTo(Machine.here(Map.of()).memoryMb());
    assertThat(job.cores()).isOne();
  }
}
