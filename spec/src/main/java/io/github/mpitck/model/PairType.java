package io.github.mpitck.model;

import io.github.mpitck.api.Datatype;

/** The predefined types of a value and an int, which are laid out like a C struct (§6.9.4). */
public enum PairType implements TypeTree.Leaf {
  FLOAT_INT(BasicType.FLOAT),
  DOUBLE_INT(BasicType.DOUBLE),
  LONG_INT(BasicType.LONG),
  TWO_INT(BasicType.INT),
  SHORT_INT(BasicType.SHORT);

  private final BasicType value;

  PairType(BasicType value) {
    this.value = value;
  }

  /** The struct that defines it. */
  public TypeTree definition() {
    return Trees.struct(
        Trees.member(1, 0, value),
        Trees.member(1, Math.max(value.size(), BasicType.INT.size()), BasicType.INT));
  }

  @Override
  public Datatype handle() {
    return switch (this) {
      case FLOAT_INT -> Datatype.FLOAT_INT;
      case DOUBLE_INT -> Datatype.DOUBLE_INT;
      case LONG_INT -> Datatype.LONG_INT;
      case TWO_INT -> Datatype.TWO_INT;
      case SHORT_INT -> Datatype.SHORT_INT;
    };
  }
}
