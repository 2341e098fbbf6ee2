package dev.gauntlet.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.TemporaryCache;
import dev.gauntlet.text.Cache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SharedTablesTest extends TemporaryCache {
  private final AtomicInteger builds = new AtomicInteger();

  private byte[] obtain(String name) {
    Consumer<byte[]> builder =
        table -> {
          builds.incrementAndGet();
          table[7] = (byte) (table[7] + 42);
        };
    return SharedTables.obtain(List.of(new SharedTables.Recipe(name, 300_000, builder))).get(0);
  }

  @Test
  void aTableIsBuiltOnceAndAgainOnlyIfItsFileIsDamaged() throws IOException {
    byte[] built = obtain("one");
    assertThat(obtain("one")).isEqualTo(built);
    assertThat(builds).hasValue(1);
    assertThat(TableCosts.metrics().get(TableCosts.MB))
        .isGreaterThanOrEqualTo(300_000.0 / (1 << 20));

    Path file = Cache.folder().resolve("tables/one");
    byte[] stored = Files.readAllBytes(file);
    Files.write(file.resolveSibling("other"), stored);
    assertThat(obtain("other")).isEqualTo(built);
    Files.write(file, Arrays.copyOf(stored, 1000));
    assertThat(obtain("one")).isEqualTo(built);
    stored[299_999] = 1;
    Files.write(file, stored);
    assertThat(obtain("one")).isEqualTo(built);
    assertThat(builds).hasValue(4);
  }
}
