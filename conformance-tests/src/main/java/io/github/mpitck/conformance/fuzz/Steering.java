package io.github.mpitck.conformance.fuzz;

import static io.github.mpitck.model.litmus.random.Feature.BARRIERS;
import static io.github.mpitck.model.litmus.random.Feature.BUFFERED_SENDS;
import static io.github.mpitck.model.litmus.random.Feature.CANCELLED_RECEIVES;
import static io.github.mpitck.model.litmus.random.Feature.CANCELLED_SENDS;
import static io.github.mpitck.model.litmus.random.Feature.EMPTY_MESSAGES;
import static io.github.mpitck.model.litmus.random.Feature.FREED_REQUESTS;
import static io.github.mpitck.model.litmus.random.Feature.LARGE_MESSAGES;
import static io.github.mpitck.model.litmus.random.Feature.MATCHING_PROBES;
import static io.github.mpitck.model.litmus.random.Feature.NULL_PEERS;
import static io.github.mpitck.model.litmus.random.Feature.NULL_PEER_REQUESTS;
import static io.github.mpitck.model.litmus.random.Feature.PERSISTENT_BUFFERED_SENDS;
import static io.github.mpitck.model.litmus.random.Feature.PERSISTENT_REQUESTS;
import static io.github.mpitck.model.litmus.random.Feature.PROBES;
import static io.github.mpitck.model.litmus.random.Feature.READY_SENDS;
import static io.github.mpitck.model.litmus.random.Feature.REQUEST_LISTS;
import static io.github.mpitck.model.litmus.random.Feature.SENDS_TO_SELF;
import static io.github.mpitck.model.litmus.random.Feature.SEND_RECEIVES;
import static io.github.mpitck.model.litmus.random.Feature.SYNCHRONOUS_SENDS;
import static io.github.mpitck.model.litmus.random.Feature.WILDCARDS;

import io.github.mpitck.conformance.datatype.TypeSpecimen.Scope;
import io.github.mpitck.model.litmus.program.Twist;
import io.github.mpitck.model.litmus.random.Feature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the fuzzer leaves out, so that it does not find again what is already known. */
public final class Steering {
  /** Rules about what no random program or type does. */
  private static final Pattern ELSEWHERE =
      Pattern.compile(
          "^(?!(cancel|matching|status|completion|persistent|buffered|sendrecv|datatype|litmus)\\.)"
              + "|error|fail|overflow|get-status|fair|capacity|empty-status|set-elements|zero-size"
              + "|^sendrecv\\.(nonblocking|inputs|replace)");

  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final Set<Twist> twists = EnumSet.noneOf(Twist.class);
  private @Nullable Scope scope = Scope.CORNERS;

  /** Keeps clear of a known fault, given the rule that it breaks and the test that shows it. */
  public void avoidFault(String rule, String test) {
    String fault = (rule.isEmpty() ? test.replaceFirst("/", ".") : rule) + " " + test;
    if (fault.startsWith("datatype.")) {
      avoidTypes(rule);
    } else if (!has(fault.substring(0, fault.indexOf(' ')), ELSEWHERE)
        && !has(test, "get-status|call=isendrecv|call=sendrecv-replace")) {
      avoidCalls(fault);
    }
  }

  private void avoidTypes(String rule) {
    if (has(
        rule,
        "nest|contiguous-map|vector-map|indexed|struct-map|subarray|resized|gaps|size-sums")) {
      scope = null;
    } else if (has(rule, "darray")) {
      narrow(Scope.ORDINARY);
    } else if (has(rule, "padd|markers|negative-stride")) {
      narrow(Scope.DISTRIBUTED);
    }
  }

  private void narrow(Scope widest) {
    scope = scope == null ? null : Collections.min(List.of(scope, widest));
  }

  /** The first description that fits decides, so that one fault costs little else. */
  private void avoidCalls(String fault) {
    if (has(fault, "proc-null|no-proc")) {
      features.add(
          has(fault, "form=(nonblocking|persistent)|^cancel") ? NULL_PEER_REQUESTS : NULL_PEERS);
    } else if (has(fault, "not-cancelled matching|flag-false")) {
      twists.add(Twist.STALE_STATUSES);
    } else if (has(fault, "^(cancel\\.|litmus\\.\\S*cancel)")) {
      boolean ofSend = has(fault, "send") && !has(fault, "^\\S*(recv|receive)");
      features.add(ofSend ? CANCELLED_SENDS : CANCELLED_RECEIVES);
    } else if (has(fault, "buffered|bsend")) {
      features.add(has(fault, "persistent") ? PERSISTENT_BUFFERED_SENDS : BUFFERED_SENDS);
    } else if (has(fault, "tag-range|tag-bound")) {
      twists.add(Twist.HIGH_TAGS);
    } else if (has(fault, "large-count")) {
      twists.add(Twist.LARGE_COUNTS);
    } else if (has(fault, "ignored")) {
      twists.add(Twist.NO_STATUSES);
    } else if (has(fault, "ranks-are-relative")) {
      twists.add(Twist.REVERSED_RANKS);
    } else if (has(fault, "communicators-isolate")) {
      twists.add(Twist.DECOYS);
    } else {
      avoidNamed(fault);
    }
  }

  /**
   * Keeps clear of a procedure that the library lacks, and tells whether that has changed anything.
   */
  boolean avoidProcedure(String complaint) {
    int before = features.size() + twists.size();
    String text = complaint.toLowerCase(Locale.ROOT);
    if (has(text, "_c\\b")) {
      twists.add(Twist.LARGE_COUNTS);
    } else {
      avoidNamed(text);
    }
    if (scope != null && has(text, "mpi_(type|pack|unpack)")) {
      scope = null;
      return true;
    }
    return features.size() + twists.size() > before;
  }

  private void avoidNamed(String text) {
    avoidIf(text, "mpi_(test_)?cancel", CANCELLED_SENDS, CANCELLED_RECEIVES);
    avoidIf(text, "persistent|_init|mpi_start", PERSISTENT_REQUESTS);
    avoidIf(text, "bsend|mpi_buffer", BUFFERED_SENDS);
    avoidIf(text, "synchronous|ssend", SYNCHRONOUS_SENDS);
    avoidIf(text, "\\bready|rsend", READY_SENDS);
    avoidIf(text, "mprobe|mrecv", MATCHING_PROBES);
    avoidIf(text, "(\\b|_)i?probe", PROBES);
    avoidIf(text, "sendrecv", SEND_RECEIVES);
    avoidIf(text, "free", FREED_REQUESTS);
    avoidIf(text, "barrier", BARRIERS);
    avoidIf(text, "self", SENDS_TO_SELF);
    avoidIf(text, "any-source|any-tag|wildcards=(?!none)", WILDCARDS);
    avoidIf(text, "bytes=0\\b", EMPTY_MESSAGES);
    avoidIf(text, "bytes=\\d{4}", LARGE_MESSAGES);
    if (has(text, "(wait|test|start)(all|any|some)|^completion\\.(all|any|some)-")) {
      features.add(REQUEST_LISTS);
      twists.addAll(List.of(Twist.VIA_ALL, Twist.VIA_ANY, Twist.VIA_SOME));
    }
    Map.of(
            "mpi_comm_split", Twist.REVERSED_RANKS,
            "mpi_comm_dup", Twist.DECOYS,
            "mpi_comm_get_attr", Twist.HIGH_TAGS,
            "cancelled", Twist.STALE_STATUSES,
            "count-is-in-elements", Twist.WIDE_CHARS)
        .forEach(
            (word, twist) -> {
              if (text.contains(word)) {
                twists.add(twist);
              }
            });
  }

  private void avoidIf(String text, String regex, Feature... avoided) {
    if (has(text, regex)) {
      features.addAll(List.of(avoided));
    }
  }

  private static boolean has(String text, String regex) {
    return has(text, Pattern.compile(regex));
  }

  private static boolean has(String text, Pattern pattern) {
    return pattern.matcher(text).find();
  }

  Set<Feature> features() {
    return features;
  }

  Set<Twist> twists() {
    return twists;
  }

  /** How far datatypes may go, or empty if there are to be none. */
  Optional<Scope> scope() {
    return Optional.ofNullable(scope);
  }

  /** What is left out, in words. */
  public List<String> omissions() {
    var words = new ArrayList<String>();
    features.forEach(feature -> words.add(feature.toString()));
    twists.forEach(twist -> words.add(twist.toString()));
    if (scope == null) {
      words.add("datatypes");
    } else if (scope != Scope.CORNERS) {
      words.add("types with padding or mixed markers");
      if (scope == Scope.ORDINARY) {
        words.add("distributed arrays");
      }
    }
    return words;
  }
}
