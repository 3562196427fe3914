package io.github.mpitck.spi;

/** What the adapter of a C library can also be. It is asked once the library is loaded. */
public interface SymbolTable {
  /** Whether a C program that is linked with the library can call a function of this name. */
  boolean exports(String name);

  /** Whether the library has the standard ABI, which leaves some procedures out. */
  boolean hasStandardAbi();
}
