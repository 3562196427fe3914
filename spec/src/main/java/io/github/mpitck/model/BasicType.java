package io.github.mpitck.model;

import io.github.mpitck.api.Datatype;

/** The basic types that trees are made of. On 64-bit machines each is aligned to its size. */
public enum BasicType implements TypeTree.Leaf {
  CHAR,
  SHORT,
  INT,
  FLOAT,
  LONG,
  LONG_LONG,
  DOUBLE;

  /** Its size in bytes. */
  public int size() {
    return switch (this) {
      case CHAR -> 1;
      case SHORT -> 2;
      case INT, FLOAT -> 4;
      case LONG, LONG_LONG, DOUBLE -> 8;
    };
  }

  @Override
  public Datatype handle() {
    return switch (this) {
      case CHAR -> Datatype.CHAR;
      case SHORT -> Datatype.SHORT;
      case INT -> Datatype.INT;
      case FLOAT -> Datatype.FLOAT;
      case LONG -> Datatype.LONG;
      case LONG_LONG -> Datatype.LONG_LONG;
      case DOUBLE -> Datatype.DOUBLE;
    };
  }
}
