package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.catalogue.PublicSet;
import dev.gauntlet.download.LocalCopies;
import dev.gauntlet.download.Web;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "download",
    description = "Put public sets into your cache, where --problems NAME finds them.",
    footer = {"  gauntlet download slide/devquiz-2011", "  gauntlet download --from ~/benchmarks"})
final class DownloadCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "SET", description = "The sets, as 'gauntlet list' names them.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "DIR",
      description =
          "Find the files in this folder by their hashes, and use no network. With no SET, take"
              + " every set that is there.")
  private Optional<Path> from = Optional.empty();

  private final Catalogue catalogue = new Catalogue();

  @Override
  public Integer call() throws IOException {
    List<PublicSet> named = names.stream().map(this::find).distinct().toList();
    if (from.isPresent()) {
      LocalCopies copies = new LocalCopies(from.get());
      for (PublicSet set : named.isEmpty() ? wholeSets(copies, from.get()) : named) {
        copies.install(set);
        describe(set);
      }
      return 0;
    }
    if (named.isEmpty()) {
      throw new InputException("name the sets to download; there are " + allNames());
    }
    for (PublicSet set : named) {
      try (DownloadProgress progress =
          new DownloadProgress(spec.commandLine().getErr(), Shell.errorIsTerminal())) {
        new Web(progress).install(set);
      }
      describe(set);
    }
    return 0;
  }

  private PublicSet find(String name) {
    if (catalogue.sets().stream().anyMatch(set -> set.name().equalsIgnoreCase(name))) {
      throw new InputException(name + " is bundled, and needs no download");
    }
    return Names.find("public set", name, catalogue.publicSets(), PublicSet::name);
  }

  private List<PublicSet> wholeSets(LocalCopies copies, Path folder) {
    List<PublicSet> whole = new ArrayList<>();
    for (PublicSet set : catalogue.publicSets()) {
      List<String> lacking = copies.lacking(set.files());
      if (lacking.isEmpty()) {
        whole.add(set);
      } else if (lacking.size() < set.files().size()) {
        spec.commandLine()
            .getErr()
            .println(
                "note: %s is left out, as %s lacks %s"
                    .formatted(set.name(), folder, String.join(", ", lacking)));
      }
    }
    if (whole.isEmpty()) {
      throw new InputException("by their hashes, the files here make up none of " + allNames())
          .at(folder.toString());
    }
    return whole;
  }

  private String allNames() {
    return catalogue.publicSets().stream().map(PublicSet::name).collect(joining(", "));
  }

  private void describe(PublicSet set) {
    PrintWriter out = spec.commandLine().getOut();
    out.println(set.name() + " is in " + set.folder());
    out.println("  Licence: " + set.licence());
    out.println("  Cite: " + set.citation());
    out.println("  Best known: " + set.bestKnown());
    out.flush();
  }
}
