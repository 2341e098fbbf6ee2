package dev.gauntlet.api;

/**
 * An instance as a file lists it.
 *
 * @param name what the results call it; if empty, its place in the set
 * @param instance what a solver is given
 * @param <I> the instance type
 */
public record Problem<I>(String name, I instance) {}
