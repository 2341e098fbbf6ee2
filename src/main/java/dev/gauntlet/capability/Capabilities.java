package dev.gauntlet.capability;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Display;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Generator;
import dev.gauntlet.api.HasContest;
import dev.gauntlet.api.HasDisplays;
import dev.gauntlet.api.HasEffortMetric;
import dev.gauntlet.api.HasGenerator;
import dev.gauntlet.api.HasHiddenData;
import dev.gauntlet.api.HasIdentity;
import dev.gauntlet.api.HasJavaSolversOnly;
import dev.gauntlet.api.HasMultiLineAnswers;
import dev.gauntlet.api.HasParts;
import dev.gauntlet.api.HasPicture;
import dev.gauntlet.api.HasRightAnswers;
import dev.gauntlet.api.HasRoundedBestKnown;
import dev.gauntlet.api.HasSolvabilityCheck;
import dev.gauntlet.api.HasSolvabilityCheck.Solvability;
import dev.gauntlet.api.HasViews;
import dev.gauntlet.api.SearchDomain;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.View;
import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The optional interfaces of one domain. Each method calls the interface of the same purpose, or
 * gives the default if the domain does not implement it.
 *
 * @param <I> the instance type of the domain
 */
@SuppressWarnings("unchecked") // A domain implements all its interfaces for one instance type.
public final class Capabilities<I> {
  private final Domain<I, ?> domain;

  private Capabilities(Domain<I, ?> domain) {
    this.domain = domain;
  }

  public static <I> Capabilities<I> of(Domain<I, ?> domain) {
    return new Capabilities<>(domain);
  }

  public Optional<Contest> contest(Source source, List<I> instances) {
    return domain instanceof HasContest<?> own
        ? ((HasContest<I>) own).contest(source, instances)
        : Optional.empty();
  }

  public String identity(I instance) {
    return domain instanceof HasIdentity<?> own
        ? ((HasIdentity<I>) own).identity(instance)
        : domain.instanceText(instance);
  }

  public I forSolver(I instance) {
    return domain instanceof HasHiddenData<?> own
        ? ((HasHiddenData<I>) own).forSolver(instance)
        : instance;
  }

  public List<Display> displays() {
    return domain instanceof HasDisplays own ? own.displays() : List.of();
  }

  public List<View<I>> views() {
    return domain instanceof HasViews<?> own ? ((HasViews<I>) own).views() : List.of();
  }

  public boolean answersSpanLines() {
    return domain instanceof HasMultiLineAnswers;
  }

  public double tolerance() {
    return domain instanceof HasRoundedBestKnown own ? own.tolerance() : 0;
  }

  public Optional<BufferedImage> paint(I instance, Optional<String> answer, BitSet visited) {
    return domain instanceof HasPicture<?> own
        ? Optional.of(((HasPicture<I>) own).paint(instance, answer, visited))
        : Optional.empty();
  }

  public boolean admitsPrograms() {
    return !(domain instanceof HasJavaSolversOnly);
  }

  /** Whether instances and answers must be passed on byte for byte; see {@link ScoredByProgram}. */
  public boolean isVerbatim() {
    return domain instanceof ScoredByProgram<?>;
  }

  public Optional<ScoredByProgram.Tester> tester(I instance) {
    return domain instanceof ScoredByProgram<?> own
        ? ((ScoredByProgram<I>) own).tester(instance)
        : Optional.empty();
  }

  /** Judges an answer, and passes on each picture that the user's scorer draws of it. */
  public Verdict judge(I instance, String answer, Consumer<Attachment> pictures) {
    return domain instanceof ScoredByProgram<?> own
        ? ((ScoredByProgram<I>) own).judge(instance, answer, pictures)
        : domain.judge(instance, answer);
  }

  public boolean hasParts() {
    return domain instanceof HasParts<?>;
  }

  public Map<String, Verdict.Valid> parts(I instance, String answer) {
    return domain instanceof HasParts<?> own
        ? ((HasParts<I>) own).parts(instance, answer)
        : Map.of();
  }

  public Optional<Generator> generator() {
    return domain instanceof HasGenerator own ? Optional.of(own.generator()) : Optional.empty();
  }

  public Optional<String> effortMetric() {
    return domain instanceof HasEffortMetric own
        ? Optional.of(own.effortMetric())
        : Optional.empty();
  }

  /** Whether a valid answer can be wrong; see {@link HasRightAnswers}. */
  public boolean hasRightAnswers() {
    return domain instanceof HasRightAnswers<?>;
  }

  public boolean isRight(I instance, double score) {
    return !(domain instanceof HasRightAnswers<?> own)
        || ((HasRightAnswers<I>) own).isRight(instance, score);
  }

  public Solvability solvability(I instance) {
    if (domain instanceof HasSolvabilityCheck<?> own) {
      return ((HasSolvabilityCheck<I>) own).solvability(instance);
    }
    return domain instanceof SearchDomain<I, ?> search && search.whyUnsolvable(instance).isPresent()
        ? Solvability.UNSOLVABLE
        : Solvability.UNKNOWN;
  }
}
