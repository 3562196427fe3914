package io.github.mpitck.model.litmus.random;

/** A message or two from one rank to another, with a random way to send and to receive each. */
final class Correspondence {
  private static final int SIGNAL_TAG = 8;

  final Script sender;
  final Script receiver;
  private final Dice dice;
  private final String source;
  private final String dest;
  private final int tag;

  private Correspondence(Dice dice, int from, int to, boolean nobody, int tag) {
    this.dice = dice;
    this.tag = tag;
    sender = new Script(from);
    receiver = new Script(to);
    source = nobody ? "null" : Integer.toString(from);
    dest = nobody ? "null" : Integer.toString(to);
  }

  /** One in which every message is received in the end. */
  static Correspondence between(Dice dice, int from, int to, int tag) {
    var correspondence =
        new Correspondence(dice, from, to, dice.oneIn(12, Feature.NULL_PEERS), tag);
    int rounds = dice.oneIn(5) ? 2 : 1;
    correspondence.send(rounds);
    correspondence.receive(rounds);
    return correspondence;
  }

  /** A send or a receive that has no counterpart, and is cancelled. */
  static Correspondence withdrawn(Dice dice, int from, int to, int tag) {
    var correspondence = new Correspondence(dice, from, to, false, tag);
    String request = dice.name("r");
    if (dice.oneIn(2, Feature.CANCELLED_SENDS)) {
      correspondence.sender.local(correspondence.isend(request, correspondence.mode()));
      correspondence.cancel(correspondence.sender, request);
    } else if (dice.oneIn(3, Feature.FREED_REQUESTS) && dice.may(Feature.CANCELLED_RECEIVES)) {
      correspondence.receiver.local(
          "%s = irecv %s from %d tag %d".formatted(request, dice.name("a"), from, tag + 100));
      correspondence.receiver.local("cancel " + request);
      correspondence.receiver.local("free " + request);
    } else if (dice.may(Feature.CANCELLED_RECEIVES)) {
      correspondence.receiver.local(request + " = i" + correspondence.recv());
      correspondence.cancel(correspondence.receiver, request);
    }
    return correspondence;
  }

  /** A ready send. The first statement of its receiver has to come before a barrier. */
  static Correspondence ready(Dice dice, int from, int to, int tag) {
    var correspondence = new Correspondence(dice, from, to, false, tag);
    String receive = dice.name("r");
    String send = dice.name("s");
    correspondence.receiver.offering(
        "%s = irecv %s from %d tag %d".formatted(receive, dice.name("a"), from, tag));
    if (dice.oneIn(3, Feature.CANCELLED_SENDS)) {
      correspondence.sender.local(correspondence.isend(send, "r"));
      correspondence.cancel(correspondence.sender, send);
      return correspondence;
    } else if (dice.oneIn(2)) {
      correspondence.sender.offering("rsend " + dice.message(correspondence.dest, tag));
    } else {
      correspondence.sender.offering(correspondence.isend(send, "r"));
      correspondence.complete(correspondence.sender, send, 1);
    }
    correspondence.complete(correspondence.receiver, receive, 1);
    return correspondence;
  }

  /** A synchronous send and then a signal, for which the receiver looks too early to find it. */
  static Correspondence signalled(Dice dice, int from, int to, int tag) {
    var correspondence = new Correspondence(dice, from, to, false, tag);
    Script sender = correspondence.sender;
    Script receiver = correspondence.receiver;
    String request = dice.name("s");
    String signal = " from " + from + " tag " + SIGNAL_TAG;
    if (dice.oneIn(2)) {
      sender.blocking("ssend " + dice.message(correspondence.dest, tag), 1);
    } else {
      sender.offering(correspondence.isend(request, "s"));
      sender.waiting("wait " + request, 1);
    }
    sender.blocking("send " + dice.message(correspondence.dest, SIGNAL_TAG), 2);
    receiver.local(dice.name("p") + " = iprobe" + signal);
    receiver.blocking(correspondence.recv(), 1);
    receiver.blocking("recv " + dice.name("a") + signal, 2);
    return correspondence;
  }

  private boolean isWithNobody() {
    return dest.equals("null");
  }

  private boolean mayUseRequests() {
    return !isWithNobody() || dice.may(Feature.NULL_PEER_REQUESTS);
  }

  private String mode() {
    return dice.oneIn(4, Feature.SYNCHRONOUS_SENDS)
        ? "s"
        : dice.oneIn(4, Feature.BUFFERED_SENDS) ? "b" : "";
  }

  private String isend(String request, String mode) {
    return request + " = i" + mode + "send " + dice.message(dest, tag);
  }

  private String recv() {
    return "recv " + dice.name("a") + " " + dice.pattern(source, tag);
  }

  private void send(int rounds) {
    String mode = mode();
    if (dice.oneIn(5, Feature.PERSISTENT_REQUESTS)
        && mayUseRequests()
        && (!mode.equals("b") || dice.may(Feature.PERSISTENT_BUFFERED_SENDS))) {
      String init = mode + "send_init " + dice.message(dest, tag);
      persistent(sender, init, rounds, Feature.CANCELLED_SENDS, !mode.equals("b"));
      return;
    }
    for (int round = 1; round <= rounds; round++, mode = mode()) {
      String request = dice.name("s");
      int needs = mode.equals("b") ? 0 : round;
      if (!mayUseRequests() || (sender.rank != receiver.rank && dice.oneIn(2))) {
        sender.blocking(mode + "send " + dice.message(dest, tag), needs);
      } else if (!isWithNobody() && dice.oneIn(4, Feature.CANCELLED_SENDS)) {
        sender.local(isend(request, mode));
        cancel(sender, request);
        sender.blocking(
            "if %s.cancelled: send %s".formatted(request, dice.message(dest, tag)), round);
      } else if (dice.oneIn(10, Feature.FREED_REQUESTS)) {
        sender.offering(isend(request, mode));
        sender.local("free " + request);
      } else {
        sender.offering(isend(request, mode));
        complete(sender, request, needs);
      }
    }
  }

  private void receive(int rounds) {
    if (dice.oneIn(6, Feature.PERSISTENT_REQUESTS) && mayUseRequests()) {
      String init = "recv_init " + dice.name("a") + " " + dice.pattern(source, tag);
      persistent(receiver, init, rounds, Feature.CANCELLED_RECEIVES, true);
      return;
    }
    for (int round = 1; round <= rounds; round++) {
      String request = dice.name("r");
      if (dice.oneIn(4, Feature.MATCHING_PROBES)) {
        receiveClaimed(request, round);
      } else if (dice.oneIn(5, Feature.PROBES)) {
        receiveProbed(round);
      } else if (!mayUseRequests() || dice.oneIn(3)) {
        receiver.blocking(recv(), round);
      } else if (!isWithNobody() && dice.oneIn(3, Feature.CANCELLED_RECEIVES)) {
        receiver.local(request + " = i" + recv());
        cancel(receiver, request);
        receiver.blocking("if " + request + ".cancelled: " + recv(), round);
      } else {
        receiver.offering(request + " = i" + recv());
        complete(receiver, request, round);
      }
    }
  }

  private void receiveProbed(int round) {
    String found = dice.name("p");
    receiver.waiting(found + " = probe " + dice.pattern(source, tag), round);
    receiver.offering(
        dice.oneIn(2)
            ? recv()
            : "recv %s from %s.source tag %s.tag".formatted(dice.name("a"), found, found));
  }

  private void receiveClaimed(String request, int round) {
    String message = dice.name("m");
    String mrecv = "mrecv " + dice.name("a") + " from " + message;
    if (dice.oneIn(4)) {
      receiver.local(message + " = improbe " + dice.pattern(source, tag));
      receiver.local("if " + message + ": " + mrecv);
      receiver.blocking("if not " + message + ": " + recv(), round);
      return;
    }
    receiver.waiting(message + " = mprobe " + dice.pattern(source, tag), round);
    if (!mayUseRequests() || dice.oneIn(2)) {
      receiver.offering(mrecv);
    } else if (!isWithNobody() && dice.oneIn(4, Feature.CANCELLED_RECEIVES)) {
      receiver.local(request + " = i" + mrecv);
      cancel(receiver, request);
      receiver.offering("if " + request + ".cancelled: " + recv());
    } else {
      receiver.offering(request + " = i" + mrecv);
      complete(receiver, request, round);
    }
  }

  private void persistent(Script side, String init, int rounds, Feature cancels, boolean waits) {
    String request = dice.name("q");
    side.local(request + " = " + init);
    for (int round = 1; round <= rounds; round++) {
      if (!isWithNobody() && dice.oneIn(3, cancels)) {
        side.local("start " + request);
        cancel(side, request);
        side.offering("if " + request + ".cancelled: start " + request);
      } else {
        side.offering("start " + request);
      }
      complete(side, request, waits ? round : 0);
    }
    if (dice.oneIn(4, Feature.FREED_REQUESTS)) {
      side.local("free " + request);
    }
  }

  private void cancel(Script side, String request) {
    side.local("cancel " + request);
    complete(side, request, 0);
  }

  private void complete(Script side, String request, int needs) {
    if (dice.oneIn(4)) {
      side.local(dice.name("f") + " = test " + request);
    }
    side.waiting("wait " + request, needs);
  }
}
