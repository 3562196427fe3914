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
              + "|error|fail|sound-status|overflow|get-status|fair|capacity|empty-status|set-elements|zero-size"
              + "|^sendrecv\\.(nonblocking|inputs|replace)");

  private record Mention(Pattern words, List<Feature> features, List<Twist> twists) {
    Mention(String words, Feature... features) {
      this(Pattern.compile(words), List.of(features), List.of());
    }

    Mention(String words, Twist... twists) {
      this(Pattern.compile(words), List.of(), List.of(twists));
    }
  }

  private static final String LISTS =
      "(wait|test|start)(all|any|some)|^completion\\.(all|any|some)-";

  /** The words by which rules, tests and procedures name what programs can do without. */
  private static final List<Mention> MENTIONS =
      List.of(
          new Mention("mpi_(test_)?cancel", CANCELLED_SENDS, CANCELLED_RECEIVES),
          new Mention("persistent|_init|mpi_start", PERSISTENT_REQUESTS),
          new Mention("bsend|mpi_buffer", BUFFERED_SENDS),
          new Mention("synchronous|ssend", SYNCHRONOUS_SENDS),
          new Mention("\\bready|rsend", READY_SENDS),
          new Mention("mprobe|mrecv", MATCHING_PROBES),
          new Mention("(\\b|_)i?probe", PROBES),
          new Mention("sendrecv", SEND_RECEIVES),
          new Mention("free", FREED_REQUESTS),
          new Mention("barrier", BARRIERS),
          new Mention("self", SENDS_TO_SELF),
          new Mention("any-source|any-tag|wildcards=(?!none)", WILDCARDS),
          new Mention("bytes=0\\b", EMPTY_MESSAGES),
          new Mention("bytes=\\d{4}", LARGE_MESSAGES),
          new Mention(LISTS, REQUEST_LISTS),
          new Mention(LISTS, Twist.VIA_ALL, Twist.VIA_ANY, Twist.VIA_SOME),
          new Mention("large-count", Twist.LARGE_COUNTS),
          new Mention("tag-range|tag-bound|mpi_comm_get_attr", Twist.HIGH_TAGS),
          new Mention("ignored", Twist.NO_STATUSES),
          new Mention("ranks-are-relative|mpi_comm_split", Twist.REVERSED_RANKS),
          new Mention("communicators-isolate|mpi_comm_dup", Twist.DECOYS),
          new Mention("cancelled", Twist.STALE_STATUSES),
          new Mention("count-is-in-elements", Twist.INTS, Twist.WIDE_CHARS));

  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final Set<Twist> twists = EnumSet.noneOf(Twist.class);
  private @Nullable Scope scope = Scope.CORNERS;

  /** Keeps clear of a known fault, given the rule that it breaks and the test that shows it. */
  public void avoidFault(String rule, String test) {
    String fault = (rule.isEmpty() ? test.replaceFirst("/", ".") : rule) + " " + test;
    if (fault.startsWith("datatype.")) {
      avoidTypes(rule, test);
    } else if (!has(fault.substring(0, fault.indexOf(' ')), ELSEWHERE)
        && !has(test, "get-status|call=isendrecv|call=sendrecv-replace")) {
      avoidCalls(fault);
    }
  }

  private void avoidTypes(String rule, String test) {
    if (has(
        rule,
        "nest|contiguous-map|vector-map|indexed|struct-map|subarray|resized|gaps|size-sums|takes-any")) {
      scope = null;
    } else if (has(rule + test, "darray")) {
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
          has(fault, "form=(nonblocking|persistent)|call=(im?recv|recv-init)|^cancel")
              ? NULL_PEER_REQUESTS
              : NULL_PEERS);
    } else if (has(fault, "not-cancelled matching|flag-false")) {
      twists.add(Twist.STALE_STATUSES);
    } else if (has(fault, "^(cancel\\.|litmus\\.\\S*cancel)")) {
      boolean ofSend = has(fault, "send") && !has(fault, "^\\S*(recv|receive-cancel)");
      features.add(ofSend ? CANCELLED_SENDS : CANCELLED_RECEIVES);
    } else if (has(fault, "buffered|bsend")) {
      features.add(has(fault, "persistent") ? PERSISTENT_BUFFERED_SENDS : BUFFERED_SENDS);
    } else if (!avoidNamed(fault.substring(0, fault.indexOf(' ')))) {
      avoidNamed(fault);
    }
  }

  /**
   * Keeps clear of a procedure that the library lacks, and tells whether that has changed anything.
   */
  boolean avoidProcedure(String complaint) {
    int before = features.size() + twists.size();
    String text = complaint.toLowerCase(Locale.ROOT);
    avoidNamed(has(text, "_c\\b") ? "large-count" : text);
    if (scope != null && has(text, "mpi_(type|pack|unpack)")) {
      scope = null;
      return true;
    }
    return features.size() + twists.size() > before;
  }

  /** Avoids whatever a text mentions, and tells whether it mentions anything. */
  private boolean avoidNamed(String text) {
    List<Mention> found = MENTIONS.stream().filter(mention -> has(text, mention.words())).toList();
    for (Mention mention : found) {
      features.addAll(mention.features());
      twists.addAll(mention.twists());
    }
    return !found.isEmpty();
  }

  private static boolean has(String text, String regex) {
    return has(text, Pattern.compile(regex));
  }

  private static boolean has(String text, Pattern pattern) {
    return pattern.matcher(text).find();
  }

  Set<Feature> features() {
    return Set.copyOf(features);
  }

  Set<Twist> twists() {
    return Set.copyOf(twists);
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
