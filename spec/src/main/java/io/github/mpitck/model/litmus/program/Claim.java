package io.github.mpitck.model.litmus.program;

/**
 * A statement about a program's final states.
 *
 * @param allowed whether it says that one of them meets the condition, or that none does
 */
public record Claim(int line, String text, boolean allowed, Condition condition) {}
