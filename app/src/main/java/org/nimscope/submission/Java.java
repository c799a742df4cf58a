package org.nimscope.submission;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimscope.process.Excess;
import org.nimscope.process.SearchPath;
import org.nimscope.rules.BadInputException;

/** Java, with the JDK that runs nimscope. */
final class Java implements Language {
    /** What follows the name tells a declaration from a comment, such as "this class plays Nim". */
    private static final Pattern CLASS = Pattern.compile(
            "\\b(?:class|interface|enum|record)\\s++([\\p{L}\\p{N}_]++)\\s*+(?:[{<(/]|extends\\b|implements\\b|permits\\b)");

    /** A quick start on few threads, and a heap that leaves the JVM itself room within the limit on memory. */
    private static final List<String> OPTIONS = List.of(
            "-Xmx" + Excess.MOST_MEGABYTES * 3 / 4 + "m",
            "-Xss8m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:ActiveProcessorCount=1",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-cp",
            OURS);

    @Override
    public boolean hasEnding(String ending) {
        return ending.equals("java");
    }

    @Override
    public List<Path> tools(SearchPath path) {
        String home = System.getProperty("java.home");
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new BadInputException("some programs need a Java compiler, and " + home
                    + " has none; install a JDK, and point JAVA_HOME at it");
        }
        return List.of(
                new SearchPath(Path.of(home, "bin").toString()).find("java").orElseThrow());
    }

    @Override
    public boolean canStart(SourceFile file, Optional<String> function) {
        return function.map(file::defines).orElseGet(file::hasMain);
    }

    @Override
    public Recipe recipe(List<Path> tools, Project project, Optional<String> function) throws IOException {
        for (Class<?> helper : List.of(JavaCompile.class, JavaCall.class)) {
            for (Class<?> member : helper.getNestMembers()) {
                String file = member.getName().replace('.', '/') + ".class";
                project.add("/" + file, Path.of(OURS, file));
            }
        }
        List<String> compile =
                command(tools, JavaCompile.class, needed(project).stream().map(SourceFile::argument));
        return new Recipe(
                Optional.of(compile),
                Path.of(""),
                command(tools, JavaCall.class, function.stream()),
                function.isPresent());
    }

    /** Returns the start, and each file with a class that is used and not yet there. Old copies and drafts would only do harm. */
    private static List<SourceFile> needed(Project project) {
        List<SourceFile> needed = new ArrayList<>(List.of(project.start()));
        Set<String> declared = classesOf(project.start()).collect(Collectors.toCollection(HashSet::new));
        Map<String, SourceFile> homes = new HashMap<>();
        project.others()
                .forEach(file -> classesOf(file)
                        .forEach(name -> homes.merge(
                                name, file, (first, later) -> later.stem().equals(name) ? later : first)));
        for (int i = 0; i < needed.size(); i++) {
            for (String word : needed.get(i).words()) {
                SourceFile home = homes.get(word);
                if (home != null && !declared.contains(word)) {
                    needed.add(home);
                    classesOf(home).forEach(declared::add);
                }
            }
        }
        return needed;
    }

    private static Stream<String> classesOf(SourceFile file) {
        return CLASS.matcher(file.text()).results().map(declaration -> declaration.group(1));
    }

    private static List<String> command(List<Path> tools, Class<?> helper, Stream<String> arguments) {
        List<String> command = new ArrayList<>(List.of(tools.get(0).toString()));
        command.addAll(OPTIONS);
        command.addAll(List.of(helper.getName(), OURS));
        arguments.forEach(command::add);
        return command;
    }

    @Override
    public Optional<SourceFile> sample() {
        return Optional.of(new SourceFile(Path.of("Sample.java"), "class Sample {}\n"));
    }
}
