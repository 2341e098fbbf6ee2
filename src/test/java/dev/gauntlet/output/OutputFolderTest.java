package dev.gauntlet.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
  @TempDir Path root;

  private Path folder() {
    return root.resolve("out");
  }

  private void write(String text, String... names) throws IOException {
    try (OutputFolder output = new OutputFolder(folder(), "test", Inputs.NONE)) {
      for (String name : names) {
        output.write(name, AtomicFile.Content.of(text));
      }
      output.commit();
    }
  }

  @Test
  void replacesItsOwnFilesDeletesItsStaleOnesAndLeavesTheUsers() throws IOException {
    write("old", "a", "sub/b", "edited");
    Files.writeString(folder().resolve("sub/mine"), "mine");
    Files.writeString(folder().resolve("edited"), "mine");
    write("new", "a");
    assertThat(folder().resolve("a")).hasContent("new");
    assertThat(folder().resolve("sub/b")).doesNotExist();
    assertThat(folder().resolve("sub/mine")).hasContent("mine");
    assertThat(folder().resolve("edited")).hasContent("mine");
  }

  @Test
  void oneFileInTheWayStopsTheWholeGroup() throws IOException {
    write("old", "a", "b");
    Files.writeString(folder().resolve("b"), "mine");
    assertThatThrownBy(() -> write("new", "a", "b"))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(folder().resolve("b") + ": ");
    assertThat(folder().resolve("a")).hasContent("old");
    assertThat(folder().resolve("b")).hasContent("mine");
  }

  @Test
  void aFailedWriteNamesItsFileAndSparesTheEarlierOnes() throws IOException {
    write("old", "a.png");
    try (OutputFolder output = new OutputFolder(folder(), "test", Inputs.NONE)) {
      assertThatThrownBy(
              () ->
                  output.write(
                      "a.png",
                      stream -> {
                        throw new IOException("File too large");
                      }))
          .hasMessage(folder().resolve("a.png") + ": File too large");
    }
    assertThat(folder().resolve("a.png")).hasContent("old");
    assertThat(folder().toFile().list()).containsExactlyInAnyOrder("a.png", ".gauntlet-test.json");
  }

  @Test
  void aRecordDoesNotReachOutsideItsFolder() throws IOException {
    Path outside = Files.writeString(root.resolve("outside"), "mine");
    Files.createSymbolicLink(Files.createDirectory(folder()).resolve("up"), root);
    Set<String> hash = Set.of(Hashes.sha256("mine"));
    new WrittenFiles(folder(), "test")
        .write(Map.of("../outside", hash, "up/outside", hash, outside.toString(), hash));
    write("new", "a");
    assertThat(outside).hasContent("mine");
  }
}
