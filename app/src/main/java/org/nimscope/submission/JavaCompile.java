package org.nimscope.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a student's Java. It is copied into the fence and run there, so it uses nothing else of nimscope. Unlike
 * {@code javac} it lets a public class be in a file of any name, because the file is named for the student.
 */
public final class JavaCompile {
    /** The file that lists the classes of the file to start. */
    static final String STARTS = "starts.txt";

    private JavaCompile() {}

    /** The arguments are the folder for the classes, the file to start, and the other files. */
    public static void main(String[] args) throws IOException {
        List<Text> sources = new ArrayList<>();
        for (int i = 1; i < args.length; i++) {
            sources.add(new Text(Path.of(args[i]), i));
        }
        List<String> starts = new ArrayList<>();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (JavaFileManager files =
                new ForwardingJavaFileManager<JavaFileManager>(compiler.getStandardFileManager(null, null, UTF_8)) {
                    @Override
                    public JavaFileObject getJavaFileForOutput(
                            Location place, String className, JavaFileObject.Kind kind, FileObject source)
                            throws IOException {
                        if (sources.get(0).equals(source)) {
                            starts.add(className);
                        }
                        return super.getJavaFileForOutput(place, className, kind, source);
                    }
                }) {
            List<String> options = List.of("-d", args[0], "-proc:none", "-nowarn", "-Xmaxerrs", "3");
            if (!compiler.getTask(null, files, null, options, null, sources).call()) {
                System.exit(1);
            }
        }
        // The compiler writes a nested class before the class around it, which is the likelier start.
        starts.sort(Comparator.comparing(name -> name.contains("$")));
        Files.write(Path.of(args[0], STARTS), starts);
    }

    private static final class Text extends SimpleJavaFileObject {
        private final Path file;

        /** From Java 25 a file may have no class, and then its name must be fit for one. */
        Text(Path file, int number) {
            super(URI.create("file:/Program" + number + ".java"), Kind.SOURCE);
            this.file = file;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
            return Files.readString(file);
        }

        @Override
        public boolean isNameCompatible(String className, Kind kind) {
            return !className.endsWith("-info");
        }

        @Override
        public String getName() {
            return file.normalize().toString();
        }
    }
}
