package io.github.mpitck.runner;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Headless Chromium, driven through its DevTools protocol on loopback. */
final class Browser implements AutoCloseable {
  private static final JsonMapper JSON = new JsonMapper();

  /** What pages asked for, and the errors and refusals that they met. */
  final List<String> requests = new ArrayList<>();

  final List<String> complaints = new ArrayList<>();

  private final BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();
  private final HttpClient client =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private final Process process;
  private WebSocket socket;
  private String session = "";
  private int lastId;

  Browser(Path profile) throws IOException {
    String program =
        Arrays.stream(System.getenv("PATH").split(":"))
            .map(folder -> Path.of(folder, "chromium"))
            .filter(Files::isExecutable)
            .map(Path::toString)
            .findFirst()
            .orElse("/usr/bin/chromium");
    var command =
        new ArrayList<>(
            List.of(
                Invocation.installed(program),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    var builder = new ProcessBuilder(command);
    builder.environment().put("TMPDIR", profile.toString());
    process =
        builder.redirectErrorStream(true).redirectOutput(profile.resolve("log").toFile()).start();
  }

  /** Waits for the browser to listen, and opens a tab. */
  void connect(Path profile) throws IOException, InterruptedException {
    Path announcement = profile.resolve("DevToolsActivePort");
    Invocation.awaitThat(() -> announcement.toFile().length() > 0);
    URI address = URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(announcement)));
    socket = client.newWebSocketBuilder().buildAsync(address, new Inbox()).join();
    JsonNode tab = call("Target.createTarget", parameters().put("url", "about:blank"));
    session =
        call("Target.attachToTarget", ((ObjectNode) tab).put("flatten", true))
            .get("sessionId")
            .asString();
    for (String domain : List.of("Network", "Log", "Runtime")) {
      call(domain + ".enable", parameters());
    }
  }

  void open(Path page) throws InterruptedException {
    requests.clear();
    complaints.clear();
    call("Page.navigate", parameters().put("url", page.toUri().toString()));
    await("html.live");
  }

  /** Waits until an element is there. */
  void await(String selector) throws InterruptedException {
    evaluate(
        "while (!document.querySelector(%s)) await new Promise(go => setTimeout(go, 20));"
            .formatted(JSON.writeValueAsString(selector)));
  }

  /** The text of each visible element that matches. */
  List<String> texts(String selector) throws InterruptedException {
    return evaluate(
            "return [...document.querySelectorAll(%s)].filter(e => e.checkVisibility())"
                    .formatted(JSON.writeValueAsString(selector))
                + ".map(e => e.textContent);")
        .valueStream()
        .map(JsonNode::asString)
        .toList();
  }

  void click(String selector) throws InterruptedException {
    evaluate("document.querySelector(%s).click();".formatted(JSON.writeValueAsString(selector)));
  }

  void enter(String id, String value) throws InterruptedException {
    evaluate(
        "const e = document.getElementById('%s'); e.value = %s; e.dispatchEvent(new Event('input'));"
            .formatted(id, JSON.writeValueAsString(value)));
  }

  private JsonNode evaluate(String body) throws InterruptedException {
    JsonNode reply =
        call(
            "Runtime.evaluate",
            parameters()
                .put("expression", "(async () => {" + body + "})()")
                .put("awaitPromise", true)
                .put("returnByValue", true));
    if (reply.has("exceptionDetails")) {
      throw new AssertionError(body + ": " + reply);
    }
    return reply.at("/result/value");
  }

  private static ObjectNode parameters() {
    return JSON.createObjectNode();
  }

  private JsonNode call(String method, ObjectNode parameters) throws InterruptedException {
    ObjectNode request = parameters().put("id", ++lastId).put("method", method);
    request.set("params", parameters);
    if (!session.isEmpty()) {
      request.put("sessionId", session);
    }
    socket.sendText(request.toString(), true).join();
    while (true) {
      JsonNode message = messages.poll(2, TimeUnit.MINUTES);
      if (message == null || message.has("error")) {
        throw new AssertionError(request + " got " + message + "; " + complaints);
      } else if (message.path("id").asInt(0) == lastId) {
        return message.get("result");
      }
      switch (message.path("method").asString("")) {
        case "Network.requestWillBeSent" ->
            requests.add(message.at("/params/request/url").asString());
        case "Log.entryAdded", "Runtime.exceptionThrown" -> complaints.add(message.toString());
        default -> {}
      }
    }
  }

  @Override
  public void close() {
    client.shutdownNow();
    List<ProcessHandle> family =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    family.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private final class Inbox implements WebSocket.Listener {
    private final StringBuilder text = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      text.append(part);
      if (last) {
        messages.add(JSON.readTree(text.toString()));
        text.setLength(0);
      }
      from.request(1);
      return null;
    }
  }
}
