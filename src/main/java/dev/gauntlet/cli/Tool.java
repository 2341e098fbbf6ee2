package dev.gauntlet.cli;

import java.io.PrintWriter;

/** The command line as a {@link java.util.spi.ToolProvider}, through which Java code runs it. */
public final class Tool implements java.util.spi.ToolProvider {
  /** Makes the tool. */
  public Tool() {}

  @Override
  public String name() {
    return "gauntlet";
  }

  @Override
  public int run(PrintWriter out, PrintWriter err, String... arguments) {
    return Gauntlet.execute(out, err, arguments);
  }
}
