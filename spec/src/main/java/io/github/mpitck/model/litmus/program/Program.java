package io.github.mpitck.model.litmus.program;

import io.github.mpitck.api.Datatype;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A litmus file.
 *
 * @param ranks each rank's statements, in which an {@code if} has become jumps
 * @param names by their indices
 * @param messages the distinct messages that it can send
 * @param cancelled the requests that have a {@code cancel}
 * @param twists how it asks to be run
 */
public record Program(
    String source,
    List<List<Statement>> ranks,
    List<Name> names,
    List<Content> messages,
    Set<Name> cancelled,
    List<Claim> claims,
    Set<Twist> twists) {

  /** The number of ranks. */
  public int size() {
    return ranks.size();
  }

  /** The actions of all ranks. */
  public Stream<Action> actions() {
    return ranks.stream().flatMap(List::stream).map(Statement::action);
  }

  /** The sends and receives that an action starts. */
  public List<Action.Transfer> startedBy(Action action) {
    return switch (action) {
      case Action.Start(var requests) -> requests.stream().map(this::persistent).toList();
      case Action.Transfer transfer when transfer.isPersistent() -> List.of();
      default -> action.transfers();
    };
  }

  /** The type that a run makes its messages of. */
  public Datatype elementType() {
    if (messages.stream().anyMatch(message -> message.size() % Integer.BYTES > 0)) {
      return Datatype.BYTE;
    }
    return twists.contains(Twist.INTS)
        ? Datatype.INT
        : twists.contains(Twist.WIDE_CHARS) ? Datatype.WCHAR : Datatype.BYTE;
  }

  private Action.Transfer persistent(Name request) {
    return actions()
        .flatMap(action -> action.transfers().stream())
        .filter(transfer -> request.equals(transfer.request()))
        .findFirst()
        .orElseThrow();
  }

  /** Whether it has a {@code cancel} for the request of a send or receive. */
  public boolean cancels(Action.Transfer transfer) {
    return transfer.request() != null && cancelled.contains(transfer.request());
  }

  /** The first message that a probe cannot tell from the one with this index. */
  public int lookalike(int message) {
    int first = 0;
    while (!messages.get(first).looksLike(messages.get(message))) {
      first++;
    }
    return first;
  }
}
