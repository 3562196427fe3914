package io.github.mpitck.reference.matching;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;

import io.github.mpitck.api.declaration.IntKind;
import java.util.List;

/**
 * What a message is matched by (§3.2.3). A receive's envelope may hold wildcards.
 *
 * @param source a rank in the communicator that the context belongs to
 */
public record Envelope(long context, int source, int tag) {
  /** The four envelopes with which a receive matches a message that has this one. */
  List<Envelope> matchedBy() {
    return List.of(
        this,
        new Envelope(context, ANY_SOURCE, tag),
        new Envelope(context, source, ANY_TAG),
        new Envelope(context, ANY_SOURCE, ANY_TAG));
  }

  /** This envelope with another source. */
  public Envelope from(int rank) {
    return new Envelope(context, rank, tag);
  }

  @Override
  public String toString() {
    return "source " + IntKind.RANK.spell(source) + ", tag " + IntKind.TAG.spell(tag);
  }
}
