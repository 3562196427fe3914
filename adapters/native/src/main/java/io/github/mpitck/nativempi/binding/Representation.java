package io.github.mpitck.nativempi.binding;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Handle;
import io.github.mpitck.api.Named;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.nativempi.abi.Abi;
import io.github.mpitck.nativempi.system.CFunction;
import io.github.mpitck.nativempi.system.SharedLibrary;
import java.lang.foreign.MemorySegment;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** How one loaded library represents the API's constants and handles. */
final class Representation {
  /** Fills an output before a call, so that one never written shows. */
  static final long POISON = 0x5A5A5A5B_5A5A5A5BL;

  private final SharedLibrary library;
  private final Abi abi;
  private final int handleBytes;
  private final Map<IntKind, Renumbering> renumberings = new EnumMap<>(IntKind.class);
  private final Map<String, Long> constants = new ConcurrentHashMap<>();
  private final Map<Class<?>, Map<Long, Handle>> predefined = new ConcurrentHashMap<>();

  Representation(SharedLibrary library, Abi abi) {
    this.library = library;
    this.abi = abi;
    handleBytes = abi.handleBytes();
    for (IntKind kind : IntKind.values()) {
      var named = List.copyOf(kind.constants().entrySet());
      int[] portable = new int[named.size()];
      int[] own = new int[named.size()];
      for (int i = 0; i < own.length; i++) {
        portable[i] = named.get(i).getValue();
        own[i] = (int) constant(named.get(i).getKey());
      }
      renumberings.put(kind, new Renumbering(portable, own));
    }
  }

  Abi abi() {
    return abi;
  }

  int handleBytes() {
    return handleBytes;
  }

  Renumbering numbers(IntKind kind) {
    return requireNonNull(renumberings.get(kind));
  }

  long constant(String cName) {
    return constants.computeIfAbsent(cName, this::resolve);
  }

  private long resolve(String cName) {
    return switch (abi.find(cName).orElseThrow(() -> new UnsupportedException(cName))) {
      case Abi.Value.Literal literal -> literal.value();
      case Abi.Value.AddressOf address -> addressOf(address.symbol(), cName);
      case Abi.Value.ContentOf variable ->
          CFunction.memoryAt(addressOf(variable.symbol(), cName), Long.BYTES).get(JAVA_LONG, 0);
    };
  }

  private long addressOf(String symbol, String cName) {
    return library.find(symbol).orElseThrow(() -> new UnsupportedException(cName));
  }

  /** The constant of an enum that has this value in the library, if one has. */
  <N> Optional<N> named(Class<N> type, int value) {
    for (N constant : type.getEnumConstants()) {
      String cName = ((Named) constant).cName();
      if (abi.find(cName).isPresent() && constant(cName) == value) {
        return Optional.of(constant);
      }
    }
    return Optional.empty();
  }

  /** The library's value for what a cell holds. */
  long word(Handle handle) {
    Object value = handle.value();
    if (value instanceof Predefined name) {
      return narrow(constant(name.cName()));
    }
    return value == null ? narrow(POISON) : (Long) value;
  }

  /** Stores a value of the library's in a cell. */
  void assign(Handle cell, long value) {
    long word = narrow(value);
    if (word == word(cell)) {
      return;
    }
    Handle known = predefined.computeIfAbsent(cell.getClass(), _ -> byWord(cell)).get(word);
    cell.setValue(known != null ? known.value() : Long.valueOf(word));
  }

  void write(MemorySegment array, int index, Handle handle) {
    if (handleBytes == Integer.BYTES) {
      array.setAtIndex(JAVA_INT, index, (int) word(handle));
    } else {
      array.setAtIndex(JAVA_LONG, index, word(handle));
    }
  }

  void read(MemorySegment array, int index, Handle cell) {
    assign(
        cell,
        handleBytes == Integer.BYTES
            ? array.getAtIndex(JAVA_INT, index)
            : array.getAtIndex(JAVA_LONG, index));
  }

  /** A new, unwritten cell of a handle type. */
  static Handle newCell(Class<?> type) {
    try {
      return type.asSubclass(Handle.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type + " has no public constructor", e);
    }
  }

  /** An older library lacks some constants, even where its family's ABI file names a symbol. */
  private boolean defines(String cName) {
    return abi.find(cName)
        .filter(
            value ->
                !(value instanceof Abi.Value.AddressOf(String symbol))
                    || library.find(symbol).isPresent())
        .isPresent();
  }

  private long narrow(long word) {
    return handleBytes == Integer.BYTES ? (int) word : word;
  }

  private Map<Long, Handle> byWord(Handle cell) {
    var handles = new HashMap<Long, Handle>();
    // The null handle is first, and wins over a type that the library defines as null.
    for (Handle handle : cell.predefinedOfType()) {
      if (defines(handle.toString())) {
        handles.putIfAbsent(word(handle), handle);
      }
    }
    return handles;
  }
}
