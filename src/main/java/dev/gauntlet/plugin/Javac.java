package dev.gauntlet.plugin;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.ClassPath;
import dev.gauntlet.text.Hashes;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles the user's sources against Gauntlet. */
final class Javac {
  private Javac() {}

  /** Takes the text of each file by its path, and returns the class files by theirs. */
  static Map<String, Plugin.ClassFile> compile(Map<String, String> sources, List<Path> jars) {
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
    try (ClassCollector classes =
        new ClassCollector(compiler.getStandardFileManager(null, null, null))) {
      List<String> options =
          List.of(
              "-cp",
              classPath,
              "-proc:none",
              "-g",
              "-Xlint:none",
              "--add-modules=jdk.incubator.vector");
      if (!compiler
          .getTask(
              errors,
              classes,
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
      return classes.files;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Keeps each class file that the compiler writes, with the hash of its source. */
  private static final class ClassCollector extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, Plugin.ClassFile> files = new HashMap<>();

    ClassCollector(JavaFileManager standard) {
      super(standard);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject source)
        throws IOException {
      String name = className.replace('.', '/') + kind.extension;
      String sourceHash = Hashes.sha256(source.getCharContent(true).toString());
      return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              files.put(name, new Plugin.ClassFile(toByteArray(), sourceHash));
            }
          };
        }
      };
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
