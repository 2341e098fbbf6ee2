package dev.gauntlet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher of the distribution, with a stand-in for Java that prints what it was given. */
class LauncherTest {
  @TempDir Path folder;

  private String launch(String variable, String value) throws IOException {
    assumeTrue(System.getProperty("os.name").equals("Linux"));
    StoredBatch.save(folder.resolve("bin/java"), "#!/bin/sh\necho \"$(locale charmap) $*\"\n")
        .toFile()
        .setExecutable(true);
    ProcessBuilder builder =
        new ProcessBuilder("sh", "src/dist/bin/gauntlet").redirectErrorStream(true);
    builder.environment().keySet().retainAll(Set.of("PATH"));
    builder
        .environment()
        .putAll(Map.of("JAVA_HOME", folder.toString(), "HOME", folder.toString(), variable, value));
    return new String(builder.start().getInputStream().readAllBytes(), UTF_8);
  }

  @ParameterizedTest
  @CsvSource({"LC_ALL, C", "LANG, xx_YY.UTF-8", "OTHER, none"})
  void javaGetsAUtf8LocaleIfThereIsNoWorkingOne(String variable, String value) throws IOException {
    assertThat(launch(variable, value)).startsWith("UTF-8 -XX:+UseSerialGC ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"GAUNTLET_OPTS", "JAVA_TOOL_OPTIONS"})
  void theUsersCollectorTakesThePlaceOfTheSerialOne(String variable) throws IOException {
    assertThat(launch(variable, "-Xmx1g -XX:+UseG1GC")).contains("-jar").doesNotContain("SerialGC");
  }
}
