package dev.gauntlet.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamesTest {
  private static String find(String name, String... names) {
    return Names.find("solver", name, List.of(names), each -> each);
  }

  @Test
  void findsANameInEitherCaseButPrefersTheExactOne() {
    assertThat(find("BFS", "beam", "bfs")).isEqualTo("bfs");
    assertThat(find("BFS", "bfs", "BFS")).isEqualTo("BFS");
  }

  @Test
  void offersANameOnlyIfItIsNear() {
    assertThatThrownBy(() -> find("astar", "bfs", "a-star"))
        .hasMessage("unknown solver 'astar'. Did you mean 'a-star'? Choose from: bfs, a-star.");
    assertThatThrownBy(() -> find("annealing", "bfs"))
        .hasMessage("unknown solver 'annealing'. Choose from: bfs.");
    assertThat(Names.suggestion("MCST", List.of("MCTS"))).isEqualTo(" Did you mean 'MCTS'?");
  }

  @Test
  void ordersNumbersInNamesByValue() {
    assertThat(Stream.of("G11", "h1", "g3", "G2").sorted(Names.NATURAL_ORDER))
        .containsExactly("G2", "g3", "G11", "h1");
  }

  @Test
  void fileNamesAreSafeAndStayApart() {
    assertThat(
            Stream.of("bfs", "BFS", "../bfs", "a:b", "a/b", "", "x".repeat(300))
                .map(Names::fileName))
        .startsWith("bfs")
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("[a-z0-9_-]{1,70}"));
  }

  @Test
  void printableTextIsOneLineWithoutControlCharacters() {
    assertThat(Names.printable(" a\r\nb\u001B[0m\n")).isEqualTo("a b [0m");
  }
}
