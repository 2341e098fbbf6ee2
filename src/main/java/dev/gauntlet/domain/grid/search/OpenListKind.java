package dev.gauntlet.domain.grid.search;

import dev.gauntlet.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of {@link OpenList} that A* can use. */
public enum OpenListKind {
  LIST,
  HEAP,
  BUCKETS;

  /** The values of the option {@code open}. */
  public static List<String> optionValues() {
    return Stream.of(values()).map(Names::typed).toList();
  }

  /** Returns the kind for a value of the option {@code open}. */
  public static OpenListKind ofOption(String value) {
    return valueOf(value.toUpperCase(Locale.ROOT));
  }

  /** Creates an empty open list of this kind. */
  public OpenList create() {
    return switch (this) {
      case LIST -> new ScannedOpenList();
      case HEAP -> new HeapOpenList();
      case BUCKETS -> new BucketOpenList();
    };
  }
}
