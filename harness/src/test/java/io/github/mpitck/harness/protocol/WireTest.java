package io.github.mpitck.harness.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.Measurement;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class WireTest {
  @TempDir Path directory;
  private SocketChannel raw;
  private Wire near;
  private Wire far;

  @BeforeEach
  void connect() throws IOException {
    try (var server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      server.bind(UnixDomainSocketAddress.of(directory.resolve("s")));
      raw = SocketChannel.open(server.getLocalAddress());
      near = new Wire(raw);
      far = new Wire(server.accept());
    }
  }

  @AfterEach
  void close() {
    near.close();
    far.close();
  }

  @Test
  void everyMessageArrivesAsItWasSent() throws IOException {
    for (Command command :
        List.of(
            new Command.Run(
                "C", "a/b", 3, -4, Duration.ofSeconds(2), Duration.ofMillis(1), List.of("a.x")),
            new Command.Release(List.of("", "é\n".repeat(9000))),
            new Command.JudgeBy(new MpiVersion(5, 0)),
            new Command.LookUp(List.of("MPI_Send")),
            new Command.Abandon(),
            new Command.Stop())) {
      near.write(command);
      assertThat(far.readCommand()).isEqualTo(command);
    }
    for (Event event :
        List.of(
            new Event.Ready(
                1,
                2,
                "lib",
                new MpiVersion(4, 1),
                ThreadLevel.MULTIPLE,
                "CD",
                "/proc",
                List.of("r")),
            new Event.CannotStart("why"),
            new Event.Arrived(true, "t"),
            new Event.Violated("a.x", "e", "s", "w", true, List.of("call")),
            new Event.Observed("a.x", "o"),
            new Event.Measured(
                "a.x", new Measurement("m", List.of(new Measurement.Figure("s", "t", 7, 2)))),
            new Event.Done(Event.Ending.UNSUPPORTED, "m", List.of("a.x", "a.y")),
            new Event.LookedUp(true, List.of("PMPI_Send")),
            new Event.Finalized(""))) {
      near.write(event);
      assertThat(far.readEvent()).isEqualTo(event);
    }
  }

  @Test
  void aWrongSecretIsRefused() throws IOException {
    near.writeGreeting("guess", new Wire.Caller(1, 0));
    assertThatThrownBy(() -> far.readGreeting("secret")).isInstanceOf(IOException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"7fffffff", "ffffffff", "00000004000000ff", "000000050000000178"})
  void aMalformedFrameIsRefused(String hex) throws IOException {
    raw.write(ByteBuffer.wrap(HexFormat.of().parseHex(hex)));
    assertThatThrownBy(far::readEvent).isInstanceOf(IOException.class);
  }
}
