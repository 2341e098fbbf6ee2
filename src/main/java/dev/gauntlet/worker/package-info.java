/**
 * The program that runs one solver in a JVM of its own, and the messages that it exchanges with the
 * harness. It loads few classes, so that it starts fast. Uses {@code api}, {@code experiment} and
 * the records of {@code results}.
 */
@NullMarked
package dev.gauntlet.worker;

import org.jspecify.annotations.NullMarked;
