package io.github.mpitck.api;

/** An {@code MPI_Datatype} variable. */
public final class Datatype extends Handle {
  public static final Datatype NULL = new Datatype("MPI_DATATYPE_NULL");
  public static final Datatype BYTE = new Datatype("MPI_BYTE");
  public static final Datatype PACKED = new Datatype("MPI_PACKED");
  public static final Datatype CHAR = new Datatype("MPI_CHAR");
  public static final Datatype SIGNED_CHAR = new Datatype("MPI_SIGNED_CHAR");
  public static final Datatype UNSIGNED_CHAR = new Datatype("MPI_UNSIGNED_CHAR");
  public static final Datatype WCHAR = new Datatype("MPI_WCHAR");
  public static final Datatype SHORT = new Datatype("MPI_SHORT");
  public static final Datatype UNSIGNED_SHORT = new Datatype("MPI_UNSIGNED_SHORT");
  public static final Datatype INT = new Datatype("MPI_INT");
  public static final Datatype UNSIGNED = new Datatype("MPI_UNSIGNED");
  public static final Datatype LONG = new Datatype("MPI_LONG");
  public static final Datatype UNSIGNED_LONG = new Datatype("MPI_UNSIGNED_LONG");
  public static final Datatype LONG_LONG = new Datatype("MPI_LONG_LONG");
  public static final Datatype UNSIGNED_LONG_LONG = new Datatype("MPI_UNSIGNED_LONG_LONG");
  public static final Datatype FLOAT = new Datatype("MPI_FLOAT");
  public static final Datatype DOUBLE = new Datatype("MPI_DOUBLE");
  public static final Datatype LONG_DOUBLE = new Datatype("MPI_LONG_DOUBLE");
  public static final Datatype C_BOOL = new Datatype("MPI_C_BOOL");
  public static final Datatype INT8_T = new Datatype("MPI_INT8_T");
  public static final Datatype INT16_T = new Datatype("MPI_INT16_T");
  public static final Datatype INT32_T = new Datatype("MPI_INT32_T");
  public static final Datatype INT64_T = new Datatype("MPI_INT64_T");
  public static final Datatype UINT8_T = new Datatype("MPI_UINT8_T");
  public static final Datatype UINT16_T = new Datatype("MPI_UINT16_T");
  public static final Datatype UINT32_T = new Datatype("MPI_UINT32_T");
  public static final Datatype UINT64_T = new Datatype("MPI_UINT64_T");
  public static final Datatype C_FLOAT_COMPLEX = new Datatype("MPI_C_FLOAT_COMPLEX");
  public static final Datatype C_DOUBLE_COMPLEX = new Datatype("MPI_C_DOUBLE_COMPLEX");
  public static final Datatype C_LONG_DOUBLE_COMPLEX = new Datatype("MPI_C_LONG_DOUBLE_COMPLEX");
  public static final Datatype AINT = new Datatype("MPI_AINT");
  public static final Datatype OFFSET = new Datatype("MPI_OFFSET");
  public static final Datatype COUNT = new Datatype("MPI_COUNT");
  public static final Datatype FLOAT_INT = new Datatype("MPI_FLOAT_INT");
  public static final Datatype DOUBLE_INT = new Datatype("MPI_DOUBLE_INT");
  public static final Datatype LONG_INT = new Datatype("MPI_LONG_INT");
  public static final Datatype TWO_INT = new Datatype("MPI_2INT");
  public static final Datatype SHORT_INT = new Datatype("MPI_SHORT_INT");
  public static final Datatype LONG_DOUBLE_INT = new Datatype("MPI_LONG_DOUBLE_INT");

  /** A variable that no call has written yet. */
  public Datatype() {}

  private Datatype(String cName) {
    super(cName);
  }

  @Override
  public Datatype nullHandle() {
    return NULL;
  }
}
