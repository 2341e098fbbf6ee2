package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.text.Cache;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Large tables that are built once and kept in the user's {@link Cache}, for all workers and for
 * later batches. Each process holds its own copy in its heap, so a table counts towards the memory
 * limit and the peak memory like any other.
 *
 * <p>A process builds a table only while it holds the table's lock. Processes that need several
 * tables therefore share the work: each builds those that no other has begun, and then reads the
 * rest. A file holds the table, the time that building it took, and a checksum of both and of the
 * name. A file that is damaged is built again. If the cache cannot be written, each process builds
 * its own tables.
 */
public final class SharedTables {
  /** The streams of the JDK copy each transfer through native memory of the transfer's size. */
  private static final int BYTES_PER_TRANSFER = 1 << 18;

  private static final int TRAILER_BYTES = 2 * Long.BYTES;

  private SharedTables() {}

  /**
   * How to build a table.
   *
   * @param name the name of its file, which must differ whenever the content does
   * @param bytes its size
   * @param builder fills an array of zeros
   */
  public record Recipe(String name, int bytes, Consumer<byte[]> builder) {
    /** Builds the table for this process alone. */
    public byte[] build() {
      byte[] table = new byte[bytes];
      builder.accept(table);
      return table;
    }
  }

  /** Returns the tables in the order of their recipes. */
  public static synchronized List<byte[]> obtain(List<Recipe> recipes) {
    Path folder = Cache.folder().resolve("tables");
    List<Table> tables = recipes.stream().map(recipe -> new Table(folder, recipe)).toList();
    for (Table table : tables) {
      table.obtain(FileChannel::tryLock);
    }
    for (Table table : tables) {
      table.obtain(FileChannel::lock);
      TableCosts.record(table.recipe.name(), table.buildNanos, table.content.length);
    }
    return tables.stream().map(table -> table.content).toList();
  }

  /** Takes a lock, or returns null if another process has it. */
  private interface Locking {
    @Nullable FileLock lock(FileChannel channel) throws IOException;
  }

  private static final class Table {
    private final Path file;
    private final Recipe recipe;
    private final byte[] content;
    private long buildNanos;
    private boolean isFilled;

    Table(Path folder, Recipe recipe) {
      file = folder.resolve(recipe.name());
      this.recipe = recipe;
      content = new byte[recipe.bytes()];
    }

    /** Reads or builds the table, unless {@code locking} leaves it to another process. */
    void obtain(Locking locking) {
      if (isFilled || read()) {
        return;
      }
      try {
        Files.createDirectories(file.getParent());
        try (FileChannel lock =
            FileChannel.open(
                sibling(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
          if (locking.lock(lock) != null && !read()) {
            build();
            write();
          }
        }
      } catch (IOException e) {
        System.err.println("cannot keep the table " + file + " for later: " + e);
        if (!isFilled) {
          build();
        }
      }
    }

    private Path sibling(String ending) {
      return file.resolveSibling(recipe.name() + ending);
    }

    private void build() {
      long start = System.nanoTime();
      Arrays.fill(content, (byte) 0);
      recipe.builder().accept(content);
      buildNanos = System.nanoTime() - start;
      isFilled = true;
    }

    /** Returns whether the file was there and whole. */
    private boolean read() {
      try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
        for (int at = 0; at < content.length; at += BYTES_PER_TRANSFER) {
          in.readFully(content, at, Math.min(BYTES_PER_TRANSFER, content.length - at));
        }
        buildNanos = in.readLong();
        isFilled = in.readLong() == checksum() && in.read() < 0;
        return isFilled;
      } catch (IOException e) {
        return false;
      }
    }

    /**
     * Replaces the file in one step. The draft has a fixed name, so the draft of a killed process
     * is overwritten. It is not forced to the disk, because the checksum reveals a loss.
     */
    private void write() throws IOException {
      Path draft = sibling(".part");
      try {
        try (OutputStream out = Files.newOutputStream(draft)) {
          for (int at = 0; at < content.length; at += BYTES_PER_TRANSFER) {
            out.write(content, at, Math.min(BYTES_PER_TRANSFER, content.length - at));
          }
          out.write(
              ByteBuffer.allocate(TRAILER_BYTES).putLong(buildNanos).putLong(checksum()).array());
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    }

    private long checksum() {
      CRC32C checksum = new CRC32C();
      checksum.update((recipe.name() + " " + buildNanos).getBytes(UTF_8));
      checksum.update(content);
      return checksum.getValue();
    }
  }
}
