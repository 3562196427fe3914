package io.github.mpitck.spi;

/** What an adapter declares about the extensions: endpoints and the user-defined requests. */
public enum Extensions {
  /** Their tests run only when the user asks for them. */
  UNDECLARED,
  /** Their tests run by default. */
  DECLARED,
  /** As declared, and bound also by the choices that this project made where no source does. */
  AS_THE_REFERENCE
}
