package dev.gauntlet.cli;

import java.io.PrintWriter;

/** The command line as a tool of the JDK's kind, which is how Java code reaches it. */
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
