package dev.gauntlet.api;

/**
 * A {@link Domain} that outside programs cannot solve, because its instances are objects to
 * interact with and not only text.
 */
public interface HasJavaSolversOnly {}
