/**
 * The program that runs one Java solver in a JVM of its own: its set-up, its warm-up, and the
 * measuring and watching of each run. A worker loads few classes, so that it starts fast.
 */
@NullMarked
package dev.gauntlet.worker;

import org.jspecify.annotations.NullMarked;
