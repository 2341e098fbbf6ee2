package dev.gauntlet.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class AnswerReaderTest {
  private final List<String> answers = new ArrayList<>();

  /**
   * Reads a text that arrives in pieces of random lengths, and returns what follows the last
   * answer.
   */
  private String read(String text, RandomGenerator random) throws IOException {
    InputStream pieces =
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] bytes, int start, int length) {
            return super.read(bytes, start, random.nextInt(1, length + 1));
          }
        };
    answers.clear();
    return new String(
        new AnswerReader((answer, nodes, nanos) -> answers.add(new String(answer, UTF_8)))
            .read(pieces),
        UTF_8);
  }

  @Test
  void answersComeOutWholeHoweverTheOutputIsCut() throws IOException {
    RandomGenerator random = new SplittableRandom(1);
    for (int trial = 0; trial < 50; trial++) {
      List<String> sent =
          random
              .ints(20, 0, 1 << random.nextInt(1, 15))
              .mapToObj(lines -> "#.\n".repeat(lines))
              .toList();

      assertThat(read(String.join("#answer\n", sent), random)).isEqualTo(sent.get(19));
      assertThat(answers).isEqualTo(sent.subList(0, 19));
    }
  }

  @Test
  void linesThatOnlyResembleAMarkerAreText() throws IOException {
    String text = "# answer\n#answers\n#answer is 4\n #answer\n4#answer\n#done\n#ready\n";

    assertThat(read(text, new SplittableRandom(1))).isEqualTo(text);
    assertThat(answers).isEmpty();
  }
}
