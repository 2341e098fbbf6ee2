package dev.gauntlet.api;

import java.util.List;

/** A {@link Domain} that adds columns, charts or warnings of its own to reports. */
public interface HasDisplays {
  /** The columns, charts and warnings to add. */
  List<Display> displays();
}
