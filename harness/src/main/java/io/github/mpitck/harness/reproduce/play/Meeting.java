package io.github.mpitck.harness.reproduce.play;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;

/** The syncs of the ranks of a recording. */
final class Meeting {
  private final Phaser phaser;
  private final Map<Voice, String> texts = new ConcurrentHashMap<>();

  private record Voice(int sync, int rank) {}

  Meeting(int ranks) {
    phaser = new Phaser(ranks);
  }

  /** Returns the number of the sync. */
  int arrive(int rank, String text) {
    texts.put(new Voice(phaser.getPhase(), rank), text);
    return phaser.arrive();
  }

  boolean isOver(int sync) {
    return phaser.getPhase() != sync;
  }

  String textOf(int sync, int rank) {
    return texts.getOrDefault(new Voice(sync, rank), "");
  }
}
