package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.api.Status;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.Operand;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The statuses of a replay. Each field knows which answer of the script it holds. */
final class ReplayStatuses {
  private static final int FIELDS = Operand.FIELDS.size();

  private final Set<Cell> fieldsRead;
  private final Map<Integer, Played> byId = new HashMap<>();

  private final class Played extends TapedStatus {
    private final int[] values = {JUNK, JUNK, JUNK};
    private final @Nullable Cell[] origins = new Cell[FIELDS];

    Played(Tape tape, int id) {
      super(tape, id);
    }

    @Override
    int get(int field) {
      Cell origin = origins[field];
      if (origin != null) {
        fieldsRead.add(origin);
      }
      return values[field];
    }

    @Override
    void put(int field, int value) {
      values[field] = value;
      origins[field] = null;
    }
  }

  ReplayStatuses(Set<Cell> fieldsRead) {
    this.fieldsRead = fieldsRead;
  }

  Status fresh(Tape tape) {
    return new Played(tape, TapedStatus.UNBOUND);
  }

  /** The status that the library gives a callback. */
  Status named(Tape tape, Atom atom) {
    return atom instanceof Atom.StatusAt(int id)
        ? byId.computeIfAbsent(id, _ -> new Played(tape, id))
        : Status.IGNORE;
  }

  /** Gives the statuses in an operand the ids that they have in the script. */
  void bind(Operand operand, List<Atom> recorded) {
    for (int i = 0; i < operand.holders().size(); i++) {
      if (operand.holders().get(i) instanceof Played status
          && recorded.get(i) instanceof Atom.StatusAt(int id)) {
        status.id = id;
        byId.put(id, status);
      }
    }
  }

  /** Writes the field that a place stands for. */
  void fill(Operand operand, Cell place, Atom answer) {
    var status = (Played) operand.holders().get(place.element() / FIELDS);
    status.values[place.element() % FIELDS] = (int) Codec.number(answer);
    status.origins[place.element() % FIELDS] = place;
  }
}
