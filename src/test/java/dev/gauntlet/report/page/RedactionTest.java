package dev.gauntlet.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.results.folder.Manifest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RedactionTest {
  @Test
  void aPlainValueIsHiddenInWhatAProgramPrintedAndASecretEverywhere() throws IOException {
    Manifest.MatchEntry match =
        new Manifest.MatchEntry(
            "",
            "",
            Map.of(),
            Map.of(),
            Map.of("a", Map.of("program", "env API_KEY=hunter MODE=time sh bad.sh")),
            List.of());
    Redaction redaction =
        new Redaction(List.of(new Manifest(1, List.of(), List.of(match), List.of(), "")));
    assertThat(redaction.apply("it printed hunter in time")).isEqualTo("it printed ... in time");
    assertThat(redaction.applyToJson("{\"reason\":\"hunter time timeout\",\"loss\":\"time\"}"))
        .isEqualTo("{\"reason\":\"... ... timeout\",\"loss\":\"time\"}");
  }
}
