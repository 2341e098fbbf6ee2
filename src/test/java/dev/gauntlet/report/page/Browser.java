package dev.gauntlet.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;

/** Drives headless Chromium through the DevTools protocol on a pipe, with real key presses. */
final class Browser implements AutoCloseable {
  private static final JsonMapper JSON = new JsonMapper();
  private static final Map<String, Integer> KEY_CODES = Map.of("Tab", 9, "Enter", 13, " ", 32);
  private static final Set<String> FAULT_EVENTS =
      Set.of("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded");

  private final Process process;
  private final Scanner replies;
  private final List<String> faults = new ArrayList<>();
  private String session = "";
  private int lastId;
  private boolean isLoaded;

  Browser(Path profile) throws IOException {
    // Chromium reads the protocol from descriptor 3 and writes it to descriptor 4.
    List<String> command =
        new ArrayList<>(
            List.of(
                "sh",
                "-c",
                "exec \"$@\" 3<&0 4>&1 >/dev/null 2>&1",
                "sh",
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--remote-debugging-pipe",
                "--user-data-dir=" + profile));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    process = new ProcessBuilder(command).start();
    replies = new Scanner(process.getInputStream(), UTF_8).useDelimiter("\0");
    String target =
        call("Target.createTarget", Map.of("url", "about:blank")).path("targetId").asText();
    session =
        call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
            .path("sessionId")
            .asText();
    for (String part : List.of("Page", "Runtime", "Log")) {
      call(part + ".enable", Map.of());
    }
    call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
  }

  /** Opens a page in a window of some width. */
  void open(Path page, int width) throws IOException {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    load("Page.navigate", Map.of("url", "about:blank"));
    load("Page.navigate", Map.of("url", page.toUri().toString()));
  }

  /** Leaves the page for another, and goes back. */
  void leaveAndGoBack() throws IOException {
    load("Page.navigate", Map.of("url", "about:blank"));
    JsonNode history = call("Page.getNavigationHistory", Map.of());
    load(
        "Page.navigateToHistoryEntry",
        Map.of(
            "entryId",
            history
                .path("entries")
                .path(history.path("currentIndex").asInt() - 1)
                .path("id")
                .asInt()));
  }

  private void load(String method, Map<String, Object> parameters) throws IOException {
    isLoaded = false;
    call(method, parameters);
    while (!isLoaded) {
      read();
    }
  }

  /** Presses and releases Tab, Enter or the space bar. */
  void press(String key) throws IOException {
    int code = requireNonNull(KEY_CODES.get(key));
    for (String type : List.of("keyDown", "keyUp")) {
      call(
          "Input.dispatchKeyEvent",
          Map.of(
              "type",
              type,
              "key",
              key,
              "windowsVirtualKeyCode",
              code,
              "text",
              key.equals("Tab") ? "" : Character.toString(code)));
    }
  }

  /** Types into the element that has the focus. */
  void type(String text) throws IOException {
    call("Input.insertText", Map.of("text", text));
  }

  /**
   * The value of a JavaScript expression as text, once the page has handled the events that are
   * due.
   */
  String value(String expression) throws IOException {
    JsonNode reply =
        call(
            "Runtime.evaluate",
            Map.of(
                "expression",
                "new Promise(done => setTimeout(done)).then(() => String(" + expression + "))",
                "awaitPromise",
                true));
    assertThat(reply.has("exceptionDetails")).as("%s gives %s", expression, reply).isFalse();
    return reply.path("result").path("value").asText();
  }

  /** The errors and other messages on the console. */
  List<String> faults() {
    return faults;
  }

  private JsonNode call(String method, Map<String, Object> parameters) throws IOException {
    ObjectNode request =
        JSON.createObjectNode()
            .put("id", ++lastId)
            .put("method", method)
            .putPOJO("params", parameters);
    if (!session.isEmpty()) {
      request.put("sessionId", session);
    }
    process.getOutputStream().write((JSON.writeValueAsString(request) + "\0").getBytes(UTF_8));
    process.getOutputStream().flush();
    JsonNode reply = read();
    while (reply.path("id").asInt() != lastId) {
      reply = read();
    }
    assertThat(reply.has("error")).as("%s gives %s", method, reply).isFalse();
    return reply.path("result");
  }

  private JsonNode read() throws IOException {
    JsonNode message = JSON.readTree(replies.next());
    String method = message.path("method").asText();
    isLoaded |=
        method.equals("Page.frameStoppedLoading")
            || message.path("params").path("type").asText().equals("BackForwardCacheRestore");
    if (FAULT_EVENTS.contains(method)) {
      faults.add(message.toString());
    }
    return message;
  }

  /** Closes the pipe, which ends the browser, and waits until its profile can be deleted. */
  @Override
  public void close() throws IOException {
    List<ProcessHandle> helpers = process.descendants().toList();
    process.getOutputStream().close();
    process.onExit().join();
    helpers.forEach(ProcessHandle::destroyForcibly);
  }
}
