package dev.gauntlet.results.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckoutTest {
  @TempDir Path folder;

  @Test
  void aFolderWithoutARepositoryOrACommitHasNoCheckout() throws Exception {
    assertThat(Checkout.at(folder)).isEmpty();
    Repository.init(folder);
    assertThat(Checkout.at(folder)).isEmpty();
  }

  @Test
  void onlyAChangeToTheUsersTrackedFilesMakesItDirty() throws Exception {
    Path source = Files.createDirectories(folder.resolve("my src")).resolve("my solver.c");
    Path results = Files.createDirectories(folder.resolve("results/001-nightly"));
    Files.writeString(source, "1");
    Files.writeString(results.resolve("manifest.json"), "1");
    Files.writeString(results.resolve("runs.csv"), "1");
    String commit = Repository.init(folder).commitAll();

    Files.writeString(results.resolve("runs.csv"), "22");
    Files.writeString(folder.resolve("a.out"), "untracked");
    assertThat(Checkout.at(source.getParent())).contains(new Checkout(commit, false));

    Files.writeString(source, "22");
    assertThat(Checkout.at(folder)).contains(new Checkout(commit, true));
  }
}
