package io.github.mpitck.api;

/** How alike two groups or communicators are (§7.3.1, §7.4.1). */
public enum Comparison implements Named {
  IDENT,
  CONGRUENT,
  SIMILAR,
  UNEQUAL
}
