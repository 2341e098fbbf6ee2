package dev.gauntlet.experiment;

import java.nio.file.Path;
import java.util.List;

/**
 * A {@code [[chart]]} or {@code [[table]]} of an experiment file. The keys are the flags of the
 * command of that name, which checks them.
 *
 * @param kind the command
 * @param keys the keys in the order of the file
 * @param place the file and line where it begins
 * @param base the folder that its paths are relative to
 */
public record OutputEntry(Kind kind, List<Key> keys, String place, Path base) {
  /** The commands that an entry can stand for. */
  public enum Kind {
    CHART,
    TABLE
  }

  /** A key with the texts that its flag would take, and the file and line where it stands. */
  public record Key(String name, List<String> values, String place) {}
}
