/**
 * The readers of QUBO, Ising and Max-Cut files, one class per format. {@code QuboFormats} lists
 * them.
 */
@NullMarked
package dev.gauntlet.domain.qubo.format;

import org.jspecify.annotations.NullMarked;
