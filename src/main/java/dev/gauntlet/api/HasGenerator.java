package dev.gauntlet.api;

/** A {@link Domain} that can make problem files, for the command {@code generate}. */
public interface HasGenerator {
  /** The generator of problem files. */
  Generator generator();
}
