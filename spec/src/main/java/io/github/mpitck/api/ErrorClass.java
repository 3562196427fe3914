package io.github.mpitck.api;

/** The predefined error classes. */
public enum ErrorClass implements Named {
  SUCCESS,
  ERR_BUFFER,
  ERR_COUNT,
  ERR_TYPE,
  ERR_TAG,
  ERR_COMM,
  ERR_RANK,
  ERR_REQUEST,
  ERR_ROOT,
  ERR_GROUP,
  ERR_OP,
  ERR_TOPOLOGY,
  ERR_DIMS,
  ERR_ARG,
  ERR_UNKNOWN,
  ERR_TRUNCATE,
  ERR_OTHER,
  ERR_INTERN,
  ERR_PENDING,
  ERR_IN_STATUS,
  ERR_KEYVAL,
  ERR_NO_MEM,
  ERR_UNSUPPORTED_OPERATION,
  /** The library cannot supply the endpoints that were asked for. It is not in the standard. */
  ERR_ENDPOINTS;

  @Override
  public boolean isStandard() {
    return this != ERR_ENDPOINTS;
  }
}
