package io.github.mpitck.harness.reproduce.script;

import java.lang.foreign.MemorySegment;

/**
 * What a buffer holds from some time on.
 *
 * @param byLibrary whether the library wrote it during the step of that time, or the test before it
 */
public record Version(int buffer, int time, boolean byLibrary, MemorySegment image) {}
