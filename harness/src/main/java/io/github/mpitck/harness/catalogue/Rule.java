package io.github.mpitck.harness.catalogue;

import io.github.mpitck.api.MpiVersion;
import java.util.List;

/**
 * One testable sentence.
 *
 * @param id the area, a dot and a name. It never changes.
 * @param section where MPI 5.0 says so; for an extension, the letter of its proposal and a number
 * @param since the first version of the standard in which it holds
 * @param deprecated the version that deprecated what it is about, or empty
 * @param outcomes for an allowed rule, the outcomes that the text permits; for a disputed one,
 *     those that bear out its statement, if it lists any
 * @param question what is unclear in the text, or empty
 * @param untestable why no test can check it, or empty
 * @param own whether it is this project's choice where an extension's sources are silent
 */
public record Rule(
    String id,
    String section,
    Level level,
    String statement,
    MpiVersion since,
    String deprecated,
    List<String> outcomes,
    String question,
    String untestable,
    boolean own) {

  /** The area that it belongs to. */
  public String area() {
    return id.substring(0, id.indexOf('.'));
  }

  /** The letter of the proposal that an extension's rule belongs to. */
  public String proposal() {
    return section.substring(0, 1);
  }
}
