package io.github.mpitck.model.litmus.semantics;

import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One thing that can happen next.
 *
 * @param rule the id of the rule that permits it, or empty if it is no MPI call
 * @param words says what happens
 * @param effect makes it happen in a copy of the state
 */
record Step(String rule, Supplier<String> words, Consumer<State> effect) {}
