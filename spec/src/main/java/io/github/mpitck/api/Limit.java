package io.github.mpitck.api;

/** The numbers that each library chooses for itself. */
public enum Limit implements Named {
  /** As it appears in memory that no adapter translates, such as an attribute's value. */
  ANY_SOURCE,
  /** Likewise. */
  PROC_NULL,
  BSEND_OVERHEAD,
  ERR_LASTCODE,
  MAX_ERROR_STRING,
  MAX_INFO_KEY,
  MAX_INFO_VAL,
  MAX_PROCESSOR_NAME,
  MAX_PSET_NAME_LEN,
  MAX_OBJECT_NAME,
  MAX_STRINGTAG_LEN,
  MAX_LIBRARY_VERSION_STRING
}
