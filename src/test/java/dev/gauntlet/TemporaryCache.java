package dev.gauntlet;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty cache in place of the user's. */
public abstract class TemporaryCache {
  @TempDir protected Path cache;

  @BeforeEach
  final void useTemporaryCache() {
    System.setProperty("gauntlet.cache", cache.toString());
  }

  @AfterEach
  final void forgetTemporaryCache() {
    System.clearProperty("gauntlet.cache");
  }
}
