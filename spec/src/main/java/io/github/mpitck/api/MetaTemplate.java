package io.github.mpitck.api;

/** An {@code MPIX_Meta_request} variable: a template for requests, and not itself one. */
public final class MetaTemplate extends Handle {
  public static final MetaTemplate NULL = new MetaTemplate("MPIX_META_REQUEST_NULL");

  /** A variable that no call has written yet. */
  public MetaTemplate() {}

  private MetaTemplate(String cName) {
    super(cName);
  }

  @Override
  public MetaTemplate nullHandle() {
    return NULL;
  }
}
