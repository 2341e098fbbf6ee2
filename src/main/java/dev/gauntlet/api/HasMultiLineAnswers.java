package dev.gauntlet.api;

/**
 * A {@link Domain} whose answers can have several lines. A file of several such answers is written
 * and read as JSON lines.
 */
public interface HasMultiLineAnswers {}
