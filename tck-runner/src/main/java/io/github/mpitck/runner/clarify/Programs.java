package io.github.mpitck.runner.clarify;

import io.github.mpitck.harness.results.Results;
import java.util.Optional;

/** Where a draft gets its C program. */
public interface Programs {
  /** The source of a program that does what a test does, if one can be made. */
  Optional<String> of(Results results, String test);
}
