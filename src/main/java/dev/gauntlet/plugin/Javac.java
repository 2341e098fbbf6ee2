package dev.gauntlet.plugin;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.ClassPath;
import dev.gauntlet.text.TempFolder;
import dev.gauntlet.text.TextFile;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles the user's sources against Gauntlet. */
final class Javac {
  private Javac() {}

  /** Takes the text of each file by its path, and returns the class files by theirs. */
  static Map<String, byte[]> compile(Map<String, String> sources, List<Path> jars) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new InputException(
          "a .java plug-in needs a JDK, and this Java has no compiler; give a jar instead");
    }
    String classPath =
        Stream.concat(ClassPath.entries().stream(), jars.stream())
            .map(Path::toString)
            .collect(joining(File.pathSeparator));
    StringWriter errors = new StringWriter();
    try (TempFolder classes = new TempFolder()) {
      List<String> options =
          List.of(
              "-d",
              classes.path().toString(),
              "-cp",
              classPath,
              "-proc:none",
              "-g",
              "-Xlint:none",
              "--add-modules=jdk.incubator.vector");
      if (!compiler
          .getTask(
              errors,
              null,
              null,
              options,
              null,
              sources.entrySet().stream()
                  .map(source -> unit(source.getKey(), source.getValue()))
                  .toList())
          .call()) {
        throw new InputException(
            "the plug-in does not compile:\n"
                + errors
                    .toString()
                    .replaceAll("(?m)^.*incubating module.*\\R", "")
                    .stripTrailing());
      }
      try (Stream<Path> files = Files.walk(classes.path())) {
        return files
            .filter(Files::isRegularFile)
            .collect(
                toMap(
                    file -> classes.path().relativize(file).toString().replace('\\', '/'),
                    file -> TextFile.at(file).bytes()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The file need not be called after its class. */
  private static JavaFileObject unit(String path, String text) {
    return new SimpleJavaFileObject(Path.of(path).toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public String getName() {
        return path;
      }

      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
        return !simpleName.contains("-info");
      }
    };
  }
}
