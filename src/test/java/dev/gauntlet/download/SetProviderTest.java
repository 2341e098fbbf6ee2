package dev.gauntlet.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.gauntlet.TemporaryCache;
import dev.gauntlet.api.InputException;
import dev.gauntlet.catalogue.Checksum;
import dev.gauntlet.catalogue.PublicFile;
import dev.gauntlet.catalogue.PublicSet;
import dev.gauntlet.problems.UserFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Made-up sets, from a server on loopback and from a folder. */
class SetProviderTest extends TemporaryCache implements Web.Listener {
  private static final byte[] FIRST = bytes("the first file\n");
  private static final byte[] SECOND = bytes("the second file\n".repeat(5000));

  @TempDir Path copies;
  private HttpServer server;
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final List<String> retries = new ArrayList<>();
  private final List<Double> progress = new ArrayList<>();
  private final Web web = new Web(this, Duration.ofMinutes(1), Duration.ofMillis(1));

  @BeforeEach
  void startServer() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.start();
  }

  @AfterEach
  void stopServer() {
    server.stop(0);
  }

  @Override
  public void received(PublicSet set, long bytes, long total) {
    progress.add((double) bytes / total);
  }

  @Override
  public void retrying(String why) {
    retries.add(why);
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }

  /** Serves a path with each answer in turn, and then with the last for good. */
  private PublicFile.Part part(String path, byte[] pinned, HttpHandler... answers) {
    AtomicInteger asked = new AtomicInteger();
    server.createContext(
        "/" + path,
        exchange -> {
          requests.add(path);
          answers[Math.min(asked.getAndIncrement(), answers.length - 1)].handle(exchange);
        });
    return new PublicFile.Part(
        URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/" + path),
        Checksum.of(pinned));
  }

  private PublicFile file(String name, byte[] pinned, HttpHandler... answers) {
    return new PublicFile(
        name,
        Checksum.of(pinned),
        false,
        List.of(part(name, pinned, answers)),
        new PublicFile.Whole());
  }

  private static HttpHandler sends(byte[] content) {
    return sends(content, content.length);
  }

  /** Announces a length, or none if that is 0. */
  private static HttpHandler sends(byte[] content, int announced) {
    return exchange -> {
      exchange.sendResponseHeaders(200, announced);
      exchange.getResponseBody().write(content);
      exchange.getResponseBody().close();
    };
  }

  private static HttpHandler answers(int status) {
    return exchange -> {
      exchange.sendResponseHeaders(status, -1);
      exchange.close();
    };
  }

  private static PublicSet set(PublicFile... files) {
    return new PublicSet("test/set", "", "", "", "", Map.of(), List.of(files));
  }

  private PublicSet twoFiles(HttpHandler... second) {
    return set(file("first", FIRST, sends(FIRST)), file("second", SECOND, second));
  }

  private PublicSet madeOfParts() throws IOException {
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(archive)) {
      zip.putNextEntry(new ZipEntry("other"));
      zip.write(SECOND);
      zip.putNextEntry(new ZipEntry("wanted"));
      zip.write(FIRST);
    }
    List<PublicFile.Part> parts = new ArrayList<>();
    for (byte[] content : List.of(archive.toByteArray(), bytes("a\n7 8\nb\n"), bytes("c\n9 6\n"))) {
      String name = "part" + parts.size();
      Files.write(copies.resolve(name), content);
      parts.add(part(name, content, sends(content)));
    }
    return set(
        new PublicFile(
            "member",
            Checksum.of(FIRST),
            false,
            parts.subList(0, 1),
            new PublicFile.Member("wanted")),
        new PublicFile(
            "lines",
            Checksum.of(bytes("1 7 8\n2 9 6\n")),
            false,
            parts.subList(1, 3),
            new PublicFile.LineOfEach(2)));
  }

  @Test
  void aSetArrivesWholeWithProgressAndIsNotFetchedAgain() throws IOException {
    PublicSet set = twoFiles(sends(SECOND));
    web.install(set);
    web.install(set);

    assertThat(set.folder().resolve("first")).hasBinaryContent(FIRST);
    assertThat(set.folder().resolve("second")).hasBinaryContent(SECOND);
    assertThat(set.folder().getParent().toFile().list()).containsExactly("set");
    assertThat(requests).containsExactly("first", "second");
    assertThat(progress).hasSizeGreaterThan(2).isSorted().endsWith(1.0);
  }

  @Test
  void onlyADamagedFileIsFetchedAgainAndOtherFilesStay() throws IOException {
    PublicSet set = twoFiles(sends(SECOND));
    web.install(set);
    Files.writeString(set.folder().resolve("first"), "the wrong file\n");
    Files.writeString(set.folder().resolve("notes"), "mine");
    web.install(set);

    assertThat(requests).containsExactly("first", "second", "first");
    assertThat(set.folder().resolve("first")).hasBinaryContent(FIRST);
    assertThat(set.folder().resolve("notes")).hasContent("mine");
  }

  @Test
  void aBusyServerAndABodyCutShortAreTriedAgain() throws IOException {
    PublicSet set =
        twoFiles(answers(503), answers(429), sends(FIRST, SECOND.length), sends(SECOND));
    web.install(set);

    assertThat(set.folder().resolve("second")).hasBinaryContent(SECOND);
    assertThat(retries).hasSize(3).last().asString().endsWith("trying again in 4ms");
  }

  private static HttpHandler limited(String retryAfter) {
    return exchange -> {
      exchange.getResponseHeaders().add("Retry-After", retryAfter);
      answers(429).handle(exchange);
    };
  }

  @Test
  void aShortPauseThatTheServerAsksForIsWaitedOut() throws IOException {
    web.install(twoFiles(limited("1"), sends(SECOND)));
    assertThat(retries).singleElement().asString().endsWith("trying again in 1s");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1800", "Fri, 31 Dec 2100 23:59:59 GMT"})
  void aLongRateLimitEndsTheDownloadAndTheNextOneGoesOnFromThere(String retryAfter)
      throws IOException {
    PublicSet set = twoFiles(limited(retryAfter), sends(SECOND));
    assertThatThrownBy(() -> web.install(set)).hasMessageContaining("429 and asks for a pause");
    assertThat(set.folder()).doesNotExist();
    web.install(set);
    assertThat(requests).containsExactly("first", "second", "second");
    assertThat(set.isDownloaded()).isTrue();
    assertThat(set.partsFolder()).doesNotExist();
  }

  @Test
  void aServerThatFallsSilentIsGivenUp() {
    HttpHandler stalls =
        exchange -> {
          exchange.sendResponseHeaders(200, FIRST.length);
          exchange.getResponseBody().flush();
        };
    PublicSet set = set(file("first", FIRST, stalls));

    assertThatThrownBy(
            () -> new Web(this, Duration.ofMillis(50), Duration.ofMillis(1)).install(set))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("/first", "timed out", "--from");
    assertThat(retries).hasSize(3);
  }

  @Test
  void aFileThatIsGoneIsAskedForOnceAndLeavesNoHalfSet() {
    assertThatThrownBy(() -> web.install(twoFiles(answers(404))))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("/second: the server answered 404");
    assertThat(requests).containsExactly("first", "second");
    assertThat(cache.resolve("sets")).doesNotExist();
  }

  @Test
  void aRedirectIsFollowed() throws IOException {
    URI moved = part("moved", SECOND, sends(SECOND, 0)).address();
    PublicSet set =
        twoFiles(
            exchange -> {
              exchange.getResponseHeaders().add("Location", moved.toString());
              answers(301).handle(exchange);
            });
    web.install(set);

    assertThat(set.folder().resolve("second")).hasBinaryContent(SECOND);
  }

  @Test
  void aWrongHashIsRefusedAndNotKept() {
    byte[] changed = SECOND.clone();
    changed[100]++;

    assertThatThrownBy(() -> web.install(twoFiles(sends(changed))))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(
            "/second: refused", Checksum.of(changed).sha256(), Checksum.of(SECOND).sha256());
    assertThat(retries).isEmpty();
    assertThat(UserFiles.at(cache))
        .singleElement()
        .satisfies(file -> assertThat(file).hasBinaryContent(FIRST));
  }

  @Test
  void anEndlessBodyIsCutOff() {
    HttpHandler endless =
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          while (true) {
            exchange.getResponseBody().write(SECOND);
          }
        };

    assertThatThrownBy(() -> web.install(twoFiles(endless)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("longer than the 80000 bytes expected");
    assertThat(cache.resolve("sets")).doesNotExist();
  }

  @Test
  void filesAreMadeOfTheirPartsFromEitherSupply() throws IOException {
    PublicSet set = madeOfParts();
    for (SetProvider supply : List.of(web, new LocalCopies(copies))) {
      supply.install(set);

      assertThat(set.folder().resolve("member")).hasBinaryContent(FIRST);
      assertThat(set.folder().resolve("lines")).hasContent("1 7 8\n2 9 6\n");
      Files.delete(set.folder().resolve("member"));
      Files.delete(set.folder().resolve("lines"));
    }
    assertThat(requests).containsExactly("part0", "part1", "part2");
  }

  @Test
  void localCopiesAreMatchedByHashAndNotByName() throws IOException {
    PublicSet set = twoFiles(sends(SECOND));
    Files.write(Files.createDirectories(copies.resolve("a/b")).resolve("any name"), SECOND);
    Files.createSymbolicLink(copies.resolve("a/loop"), copies);
    Files.writeString(copies.resolve("first"), "the wrong file\n");
    assertThatThrownBy(() -> new LocalCopies(copies).install(set))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("no file here has the hash of first, of test/set");
    assertThat(cache).isEmptyDirectory();

    Files.write(copies.resolve("second"), FIRST);
    new LocalCopies(copies).install(set);
    assertThat(set.folder().resolve("first")).hasBinaryContent(FIRST);
    assertThat(set.folder().resolve("second")).hasBinaryContent(SECOND);
    assertThat(requests).isEmpty();
  }

  @Test
  void aCacheThatCannotBeWrittenIsNamed() throws IOException {
    Files.createFile(cache.resolve("sets"));

    assertThatThrownBy(() -> web.install(twoFiles(sends(SECOND))))
        .hasMessageContainingAll("cannot write " + cache, "GAUNTLET_CACHE");
  }
}
