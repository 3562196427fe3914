package io.github.mpitck.model.litmus.random;

import io.github.mpitck.model.litmus.program.Twist;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * Writes random programs by weaving a few correspondences together. Their envelopes often overlap,
 * so some of them can deadlock, which only the model can tell.
 */
public final class RandomPrograms {
  private static final int TAGS = 3;

  /** A ready send has a tag of its own, which shows that its receive still waits for it. */
  private static final int READY_TAG = 9;

  private final Dice dice;
  private final List<List<String>> ranks = new ArrayList<>();
  private final List<Correspondence> open = new ArrayList<>();

  private RandomPrograms(Dice dice, int size) {
    this.dice = dice;
    for (int rank = 0; rank < size; rank++) {
      ranks.add(new ArrayList<>());
    }
  }

  /** A program for a number of ranks that has none of some features and twists. */
  public static Draft draft(
      RandomGenerator random, int size, Set<Feature> avoided, Set<Twist> avoidedTwists) {
    Set<Twist> twists = EnumSet.noneOf(Twist.class);
    for (Twist twist : Twist.values()) {
      if (random.nextInt(5) == 0 && !avoidedTwists.contains(twist)) {
        twists.add(twist);
      }
    }
    return new Draft(new RandomPrograms(new Dice(random, avoided, twists), size).weave(), twists);
  }

  private List<List<String>> weave() {
    // Races need a rank on which several messages meet.
    int hub = anyRank();
    if (dice.oneIn(8, Feature.READY_SENDS) && dice.may(Feature.BARRIERS)) {
      Correspondence ready = Correspondence.ready(dice, senderTo(hub), hub, READY_TAG);
      ready.receiver.advance(ready.sender, this::write);
      barrier();
      open.add(ready);
    }
    for (int i = dice.oneIn(6) ? 4 : 2 + dice.below(2); i > 0; i--) {
      int to = dice.oneIn(3) ? anyRank() : hub;
      int tag = dice.oneIn(2) ? 0 : dice.below(TAGS);
      int from = senderTo(to);
      if (dice.oneIn(6)) {
        open.add(Correspondence.withdrawn(dice, from, to, tag));
      } else if (from != to
          && dice.oneIn(10, Feature.SYNCHRONOUS_SENDS)
          && dice.may(Feature.PROBES)) {
        open.add(Correspondence.signalled(dice, from, to, tag));
      } else {
        open.add(Correspondence.between(dice, from, to, tag));
      }
    }
    while (!open.isEmpty()) {
      advance(open.get(dice.below(open.size())));
      interrupt();
    }
    return ranks;
  }

  private void advance(Correspondence correspondence) {
    Script sender = correspondence.sender;
    Script receiver = correspondence.receiver;
    if (sender.isDone() && receiver.isDone()) {
      open.remove(correspondence);
    } else if (receiver.isDone() || (!sender.isDone() && dice.oneIn(2))) {
      sender.advance(receiver, this::write);
    } else {
      receiver.advance(sender, this::write);
    }
  }

  private void interrupt() {
    int rank = anyRank();
    if (dice.oneIn(16, Feature.BARRIERS)) {
      barrier();
    } else if (dice.oneIn(12, Feature.PROBES)) {
      String source = dice.oneIn(10, Feature.NULL_PEERS) ? "null" : "" + senderTo(rank);
      write(rank, dice.name("p") + " = iprobe " + dice.pattern(source, dice.below(TAGS)));
    } else if (dice.oneIn(60, Feature.SEND_RECEIVES)) {
      int peer = senderTo(rank);
      int tag = dice.below(TAGS);
      sendReceive(rank, peer, tag);
      if (peer != rank) {
        sendReceive(peer, rank, tag);
      }
    }
  }

  private void sendReceive(int rank, int peer, int tag) {
    String other = Integer.toString(peer);
    write(
        rank,
        "sendrecv %s, %s %s"
            .formatted(dice.message(other, tag), dice.name("a"), dice.pattern(other, tag)));
  }

  private void barrier() {
    ranks.forEach(lines -> lines.add("barrier"));
  }

  /** Two waits or starts in a row may become one call on a list. */
  private void write(int rank, String line) {
    List<String> lines = ranks.get(rank);
    String verb = line.startsWith("wait ") ? "wait " : "start ";
    if (!line.startsWith(verb)
        || lines.isEmpty()
        || !lines.getLast().startsWith(verb)
        || dice.oneIn(3)
        || !dice.may(Feature.REQUEST_LISTS)) {
      lines.add(line);
      return;
    }
    String list = lines.removeLast().substring(verb.length()) + " " + line.substring(verb.length());
    if (verb.equals("wait ") && dice.oneIn(2)) {
      List<String> calls = List.of("waitany", "waitany", "testany", "testall");
      lines.add(dice.name("i") + " = " + calls.get(dice.below(calls.size())) + " " + list);
    }
    lines.add(verb.strip() + "all " + list);
  }

  private int anyRank() {
    return dice.below(ranks.size());
  }

  private int senderTo(int rank) {
    return ranks.size() == 1 || dice.oneIn(8, Feature.SENDS_TO_SELF)
        ? rank
        : (rank + 1 + dice.below(ranks.size() - 1)) % ranks.size();
  }
}
