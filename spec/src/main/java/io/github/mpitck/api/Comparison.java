package io.github.mpitck.api;

/** How alike two communicators are (§7.4.1). */
public enum Comparison implements Named {
  IDENT,
  CONGRUENT,
  SIMILAR,
  UNEQUAL
}
