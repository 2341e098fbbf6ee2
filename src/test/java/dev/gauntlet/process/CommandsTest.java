package dev.gauntlet.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  @Test
  void splitsAsAShellWould() {
    assertThat(Commands.split(" a  'b c'd \"e \\\" \\f\" g\\ h '' '|' $x*"))
        .containsExactly("a", "b cd", "e \" \\f", "g h", "", "|", "$x*");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      value = {"a 'b#left open", "a | b#no shell", "a >out#no shell", "` `#empty"})
  void refusesWhatOnlyAShellCouldDo(String command, String cause) {
    assertThatThrownBy(() -> Commands.split(command))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void onWindowsABackslashIsPartOfAPath() {
    List<String> words = List.of(".\\a.exe", "C:\\my bots\\", "C:\\bots\\my.py", "it's");

    assertThat(Commands.split(".\\a.exe \"C:\\my bots\\\" C:\\bots\\my.py \"it's\"", true))
        .isEqualTo(words);
    assertThat(Commands.split(Commands.quoted(words, true), true)).isEqualTo(words);
    assertThat(CommandPaths.fileNames("./solve", true))
        .contains("./solve.exe", "./solve.cmd", "./solve.bat");
  }

  @Test
  void aValueStaysWithinItsWord() {
    assertThat(Commands.fill(List.of("--k={k}", "{other}", "${k}"), Map.of("k", "a $1 {k}")))
        .containsExactly("--k=a $1 {k}", "{other}", "${k}");
  }

  @Test
  void aClassPathIsMadeAbsoluteAndANumberIsNoPath(@TempDir Path base) throws IOException {
    Files.createFile(base.resolve("100"));
    assertThat(CommandPaths.resolve(Commands.split("sh -cp classes:/opt:lib/* 100 ./100"), base))
        .endsWith(base + "/classes:/opt:" + base + "/lib/*", "100", base + "/./100");
  }

  @ParameterizedTest
  @CsvSource({
    "sh typo.py, '', there is no script 'typo.py'",
    "./p, '#!/bin/sh\r\n', p:1: a script cannot start with Windows line ends",
    "./p, '#! /no/python -u\n', p:1: there is no interpreter '/no/python'"
  })
  void refusesAScriptThatCannotStart(String command, String text, String cause, @TempDir Path base)
      throws IOException {
    Files.writeString(base.resolve("p"), text).toFile().setExecutable(true);
    assertThatThrownBy(() -> CommandPaths.resolve(Commands.split(command), base))
        .hasMessageContaining(cause);
  }
}
