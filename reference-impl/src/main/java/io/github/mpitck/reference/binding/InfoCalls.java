package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.policy.Personality;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Info objects (chapter 10), which need no running library (§11.4.1). */
interface InfoCalls extends Calls {
  @Override
  default Info infoCreate() {
    return rank().callFromAnyThread(() -> newInfo(new InfoObject()));
  }

  @Override
  default Info infoCreateEnv() {
    return rank().callFromAnyThread(() -> newInfo(environment()));
  }

  @Override
  default void infoSet(Info info, String key, String value) {
    rank().runFromAnyThread(() -> own(info).set(key, value));
  }

  @Override
  default void infoDelete(Info info, String key) {
    rank().runFromAnyThread(() -> own(info).delete(key));
  }

  @Override
  default boolean infoGetString(Info info, String key, IntRef buflen, MemorySegment value) {
    return read(info, key, found -> Strings.writeAndMeasure(found, value, buflen));
  }

  @Override
  default boolean infoGet(Info info, String key, int valuelen, MemorySegment value) {
    return read(info, key, found -> Strings.writeWithin(found, value, valuelen + 1L));
  }

  @Override
  default boolean infoGetValuelen(Info info, String key, IntRef valuelen) {
    return read(info, key, found -> valuelen.set(Strings.bytes(found)));
  }

  @Override
  default int infoGetNkeys(Info info) {
    return rank().callFromAnyThread(() -> info(info).keys().size());
  }

  @Override
  default void infoGetNthkey(Info info, int n, MemorySegment key) {
    rank()
        .runFromAnyThread(
            () -> {
              List<String> keys = info(info).keys();
              if (n < 0 || n >= keys.size()) {
                throw new MpiError(
                    ErrorClass.ERR_ARG, "there is no key %d among %d".formatted(n, keys.size()));
              }
              // The numbering is the library's to choose.
              boolean backwards =
                  engine().personality().wildcard() == Personality.Wildcard.HIGHEST_RANK;
              key.setString(0, (backwards ? keys.reversed() : keys).get(n));
            });
  }

  @Override
  default Info infoDup(Info info) {
    return rank().callFromAnyThread(() -> newInfo(info(info).copy()));
  }

  @Override
  default void infoFree(Info info) {
    rank()
        .runFromAnyThread(
            () -> {
              own(info);
              handles().free(info);
            });
  }

  /** A handle that the user has to free. */
  default Info newInfo(InfoObject object) {
    return handles().create(new Info(), object);
  }

  /** A copy of an argument that gives hints, where {@code MPI_INFO_NULL} gives none. */
  default InfoObject hints(Info info) {
    return info.isNull() ? new InfoObject() : info(info).copy();
  }

  private boolean read(Info info, String key, Consumer<String> use) {
    return rank()
        .callFromAnyThread(
            () -> {
              Optional<String> found = info(info).get(key);
              found.ifPresent(use);
              return found.isPresent();
            });
  }

  private InfoObject info(Info handle) {
    if (handle.sameAs(Info.ENV)) {
      process().requireRunning();
      return environment();
    }
    return own(handle);
  }

  private InfoObject own(Info handle) {
    return handles().resolve(handle, InfoObject.class, ErrorClass.ERR_INFO);
  }

  private InfoObject environment() {
    return new InfoObject().set("maxprocs", Integer.toString(engine().transport().size()));
  }
}
