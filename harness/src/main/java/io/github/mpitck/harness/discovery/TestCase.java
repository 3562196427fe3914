package io.github.mpitck.harness.discovery;

/**
 * One test: a method with a value for each parameter.
 *
 * @param id stable across releases, and free of characters that a shell treats specially
 * @param index its place in the sweep
 */
public record TestCase(String id, Sweep sweep, int index) {}
