package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.api.declaration.Direction;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Step;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the checks that a program can leave out: those that a rank makes on its own, with objects
 * that nothing else uses. A test may try dozens of datatypes, of which one went wrong.
 */
public final class Slice {
  private final Script script;
  private final BitSet omitted = new BitSet();
  private final Set<Atom> needed = new HashSet<>();
  private final List<Integer> allocatedAt = new ArrayList<>();

  private Slice(Script script) {
    this.script = script;
    for (int i = 0; i < script.steps().size(); i++) {
      long count = script.steps().get(i).flattened().filter(s -> s.kind() == Kind.ALLOCATE).count();
      allocatedAt.addAll(Collections.nCopies((int) count, i));
    }
  }

  /** The indices of the steps to leave out, given the times of the checks that have to stay. */
  public static BitSet omitting(Script script, Set<Integer> keptChecks) {
    return new Slice(script).cut(keptChecks);
  }

  /** For each position within a check of one of some rules that is local, that check's end. */
  public static Map<Integer, Integer> localChecks(Script script, Set<String> rules) {
    var slice = new Slice(script);
    var ends = new HashMap<Integer, Integer>();
    for (int end = 0; end < script.steps().size(); end++) {
      Step step = script.steps().get(end);
      if (step.kind() == Kind.CHECKED && rules.contains(step.name())) {
        int start = slice.startOf(end);
        if (script.steps().subList(start, end).stream().allMatch(slice::isLocal)) {
          for (int position = start + 1; position <= end; position++) {
            ends.put(position, end);
          }
        }
      }
    }
    return ends;
  }

  private BitSet cut(Set<Integer> keptChecks) {
    List<Step> steps = script.steps();
    for (int end = steps.size() - 1; end >= 0; end--) {
      int start = startOf(end);
      List<Step> block = steps.subList(start, end + 1);
      if (start < end
          && block.stream().noneMatch(step -> keptChecks.contains(step.time()))
          && isDispensable(start, block)) {
        omitted.set(start, end + 1);
      } else {
        block.stream().filter(step -> !isFree(step)).flatMap(Slice::objectsIn).forEach(needed::add);
      }
      end = start;
    }
    Set<Atom> gone =
        omitted.stream().boxed().flatMap(i -> made(steps.get(i))).collect(Collectors.toSet());
    for (int i = 0; i < steps.size(); i++) {
      if (isFree(steps.get(i)) && objectsIn(steps.get(i)).anyMatch(gone::contains)) {
        omitted.set(i);
      }
    }
    return omitted;
  }

  /** Where the check starts that ends at an index, or else that index. */
  private int startOf(int end) {
    int open = 0;
    for (int i = end; i >= 0; i--) {
      Step step = script.steps().get(i);
      boolean ends = step.kind() == Kind.CHECKED && !step.name().isEmpty();
      open += ends ? 1 : step.kind() == Kind.CHECK ? -1 : 0;
      if (open <= 0) {
        return i;
      }
    }
    return end;
  }

  private boolean isDispensable(int start, List<Step> block) {
    Set<Atom> made = block.stream().flatMap(Slice::made).collect(Collectors.toSet());
    int first = block.getFirst().time();
    int last = block.getLast().time();
    for (int buffer = 0; buffer < allocatedAt.size(); buffer++) {
      int at = allocatedAt.get(buffer);
      if (at >= start && at < start + block.size()) {
        made.add(new Atom.Address(buffer, 0));
      } else if (script.versions().get(buffer).stream()
          .anyMatch(v -> v.byLibrary() && v.time() >= first && v.time() <= last)) {
        return false;
      }
    }
    return Collections.disjoint(made, needed)
        && block.stream().allMatch(step -> isLocal(step) && changesOnly(step, made));
  }

  private boolean isLocal(Step step) {
    if (step.kind() != Kind.CALL) {
      return Set.of(Kind.CHECK, Kind.CHECKED, Kind.ALLOCATE, Kind.CONSTANT).contains(step.kind());
    }
    boolean withItself =
        step.name().startsWith("MPI_Sendrecv")
            && step.operands().stream()
                .filter(operand -> operand.declared().kind() == IntKind.RANK)
                .allMatch(operand -> operand.given().equals(List.of(new Atom.Num(script.rank()))));
    return step.children().isEmpty()
        && step.operands().stream()
            .noneMatch(o -> o.given().stream().anyMatch(Atom.Callback.class::isInstance))
        && (withItself || !step.communicates() || step.name().matches("MPI_(Pack|Unpack).*"))
        && !step.name().startsWith("MPI_Buffer")
        && !step.name().equals("MPI_Finalize");
  }

  private static boolean changesOnly(Step step, Set<Atom> made) {
    return step.operands().stream()
        .filter(operand -> operand.declared().direction().isWritten())
        .flatMap(operand -> operand.given().stream())
        .noneMatch(
            atom ->
                atom instanceof Atom.StatusAt
                    || (atom instanceof Atom.Held held && held.isLive() && !made.contains(atom)));
  }

  private static boolean isFree(Step step) {
    return step.kind() == Kind.CALL && step.name().equals("MPI_Type_free");
  }

  private static Stream<Atom> made(Step step) {
    return step.operands().stream()
        .filter(operand -> operand.declared().direction() == Direction.OUT)
        .flatMap(operand -> operand.answered().stream())
        .filter(atom -> atom instanceof Atom.Held held && held.isLive());
  }

  private static Stream<Atom> objectsIn(Step step) {
    return step.flattened()
        .flatMap(each -> each.operands().stream())
        .flatMap(operand -> operand.given().stream())
        .map(atom -> atom instanceof Atom.Address at ? new Atom.Address(at.buffer(), 0) : atom);
  }
}
