package dev.gauntlet.api;

import java.util.List;

/** Makes problem files. The same options, count and seed always give the same text. */
public interface Generator {
  /** The options of the generator. */
  List<Parameter<?>> parameters();

  /** The number of instances to make if the user gives none. */
  default int defaultCount() {
    return 100;
  }

  /** Returns a problem file with {@code count} instances. */
  String generate(Options options, int count, long seed);
}
