package io.github.mpitck.nativempi.abi;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.spi.AdapterException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The contents of an ABI file: lines of {@code name = value}, where a value is a number, {@code
 * &symbol} or {@code *symbol}.
 */
public final class Abi {
  /** A constant: a number, or the address of a symbol in the library. */
  public sealed interface Value {
    /** A constant that the header spells out. */
    record Literal(long value) implements Value {}

    /** A constant that is known only once the library is loaded. */
    record AddressOf(String symbol) implements Value {}

    /** A pointer that the library keeps in a variable. */
    record ContentOf(String symbol) implements Value {}
  }

  private static final int MAX_FILE_BYTES = 1 << 20;
  private static final int MAX_STATUS_BYTES = 1024;
  private static final Pattern LINE = Pattern.compile("([\\w.]+)\\s*=\\s*(\\S+)");
  private static final List<String> STATUS_FIELDS =
      List.of("STATUS.SOURCE", "STATUS.TAG", "STATUS.ERROR");

  private static final List<String> FAMILIES =
      Stream.concat(Arrays.stream(Family.values()).map(Family::label), Stream.of("other")).toList();

  private final String source;
  private final String text;
  private final Map<String, Value> values = new HashMap<>();
  private final Map<String, Integer> lines = new HashMap<>();
  private String family = "";

  private Abi(String source, String text) {
    this.source = source;
    this.text = text;
  }

  /** Reads and checks an ABI file. */
  public static Abi read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
      if (bytes.length > MAX_FILE_BYTES) {
        throw new AdapterException(file + ": an ABI file may have at most 1 MiB");
      }
      return parse(file.toString(), new String(bytes, UTF_8));
    } catch (NoSuchFileException e) {
      throw new AdapterException(file + ": no such file");
    } catch (IOException e) {
      throw new AdapterException(file + ": cannot be read: " + e.getMessage());
    }
  }

  /** Checks the text of an ABI file. Errors name the source. */
  public static Abi parse(String source, String text) {
    var abi = new Abi(source, text);
    int number = 0;
    for (String raw : text.replace("\uFEFF", "").lines().toList()) {
      number++;
      int comment = raw.indexOf('#');
      String line = (comment < 0 ? raw : raw.substring(0, comment)).strip();
      if (!line.isEmpty()) {
        abi.add(number, line);
      }
    }
    abi.check();
    return abi;
  }

  /** The text that it was read from. */
  public String text() {
    return text;
  }

  /** The family that the file says it describes. */
  public String family() {
    return family;
  }

  /** The value of a constant, if the ABI has it. */
  public Optional<Value> find(String name) {
    return Optional.ofNullable(values.get(name));
  }

  public int handleBytes() {
    return number("HANDLE.BYTES");
  }

  public int statusBytes() {
    return number("STATUS.BYTES");
  }

  public int sourceOffset() {
    return number("STATUS.SOURCE");
  }

  public int tagOffset() {
    return number("STATUS.TAG");
  }

  public int errorOffset() {
    return number("STATUS.ERROR");
  }

  private void add(int number, String line) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches()) {
      throw at(number, "expected 'name = value' in UTF-8 text");
    }
    String name = parts.group(1).toUpperCase(Locale.ROOT);
    String value = parts.group(2);
    Integer earlier = lines.put(name, number);
    if (earlier != null) {
      throw at(number, parts.group(1) + " was already given on line " + earlier);
    }
    if (name.equals("FAMILY")) {
      family = value.toLowerCase(Locale.ROOT);
    } else if (value.startsWith("*")) {
      values.put(name, new Value.ContentOf(value.substring(1)));
    } else if (value.startsWith("&")) {
      values.put(name, new Value.AddressOf(value.substring(1)));
    } else {
      try {
        values.put(name, new Value.Literal(Long.decode(value)));
      } catch (NumberFormatException e) {
        throw at(number, "'" + value + "' is neither a number nor &symbol");
      }
    }
  }

  private void check() {
    if (!FAMILIES.contains(family)) {
      throw about("FAMILY", "must be one of " + String.join(", ", FAMILIES));
    }
    if (handleBytes() != Integer.BYTES && handleBytes() != Long.BYTES) {
      throw about("HANDLE.BYTES", "must be 4 or 8");
    }
    if (statusBytes() < 3 * Integer.BYTES || statusBytes() > MAX_STATUS_BYTES) {
      throw about("STATUS.BYTES", "must be from 12 to " + MAX_STATUS_BYTES);
    }
    for (String field : STATUS_FIELDS) {
      int offset = number(field);
      if (offset < 0 || offset % Integer.BYTES != 0 || offset > statusBytes() - Integer.BYTES) {
        throw about(field, "must be the offset of an int within the status");
      }
    }
    for (String name : AbiProbe.requiredNames()) {
      if (!values.containsKey(name)) {
        throw about(name, "is missing");
      }
    }
  }

  private int number(String name) {
    if (values.get(name) instanceof Value.Literal(long value) && value == (int) value) {
      return (int) value;
    }
    throw about(name, lines.containsKey(name) ? "must be a small number" : "is missing");
  }

  private AdapterException about(String name, String problem) {
    String what = (name.startsWith("MPI") ? name : name.toLowerCase(Locale.ROOT)) + " " + problem;
    Integer line = lines.get(name);
    return line == null ? new AdapterException(source + ": " + what) : at(line, what);
  }

  private AdapterException at(int line, String problem) {
    return new AdapterException(source + ":" + line + ": " + problem);
  }
}
