package io.github.mpitck.harness.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * How a run compares with a file of known violations.
 *
 * @param file as the user named it
 * @param updated whether the run then rewrote the file, so that what was new is now known
 * @param fresh what went wrong and is not in the file; only this stops the gate
 * @param known what went wrong as the file says
 * @param fixed what the file says goes wrong every time, and did not
 * @param unmatched entries that name no test of the kit
 */
public record GateResult(
    String file,
    boolean updated,
    @JsonProperty("new") List<Item> fresh,
    List<Item> known,
    List<Item> fixed,
    List<Item> unmatched) {
  /** What an item has as its test if it is about the end of a job. */
  public static final String FINALIZE = "job/finalize";

  /**
   * One way in which one test goes wrong.
   *
   * @param test its id, or {@link #FINALIZE}; if unmatched, what the entry has for it
   * @param outcome as seen; if fixed or unmatched, as expected
   * @param rules those violated; none if it is unsupported or went wrong outside any check
   * @param reason from the file, or empty
   * @param ticket from the file, or empty
   */
  public record Item(
      String test,
      Outcome outcome,
      List<String> rules,
      boolean intermittent,
      String reason,
      String ticket) {}
}
