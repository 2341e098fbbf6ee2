package dev.gauntlet.report.variable;

import dev.gauntlet.text.Names;

/** How the values of several trials become one. */
public enum Statistic {
  /** The median, whose spread is the middle half of the trials. */
  MEDIAN,
  /** The mean, whose spread runs from the lowest to the highest mean of one seed. */
  MEAN;

  /** The default is the mean for percentages, as in the ranking, and else the median. */
  public static Statistic defaultFor(Variable variable) {
    return variable.isPercent() ? MEAN : MEDIAN;
  }

  /** The title of an axis that shows this statistic of a variable. */
  public String title(Variable variable) {
    return variable.kind() == Variable.Kind.SHARE && this == MEAN
        ? variable.title()
        : Names.typed(this) + " " + variable.title();
  }

  /** The sentences of a caption that explain the spread and the failures. */
  public String explain(String spreadMark, Variable variable) {
    String spread =
        this == MEDIAN
            ? " The %s spans the middle half of the trials."
            : " With several seeds, the %s spans their lowest to highest mean.";
    return spread.formatted(spreadMark) + explainFailures(variable);
  }

  public String explainFailures(Variable variable) {
    if (variable.kind() != Variable.Kind.MEASURED) {
      return variable.kind() == Variable.Kind.PERCENT ? " A failure counts as 0." : "";
    }
    return " A failure counts as worse than any value, so there is no "
        + (this == MEDIAN ? "median where half of the trials fail." : "mean where a trial fails.");
  }
}
