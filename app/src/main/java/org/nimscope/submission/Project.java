package org.nimscope.submission;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A student's program: its language, and the file to start.
 *
 * @param files the top of the student's files
 * @param others the other files in that language, but for tests
 */
record Project(Language language, Path files, SourceFile start, List<SourceFile> others) {
    private static final Pattern READS_INPUT =
            Pattern.compile("\\b(?:input|stdin|readFileSync|System\\.in|readln|scanf|getchar|cin|open\\(0)\\b");

    /** Returns the files that could be the one to start. Each sign is used only if it leaves some, and the surest come first. */
    static List<SourceFile> likelyStarts(List<SourceFile> sources, Predicate<SourceFile> canStart) {
        Set<String> imported = sources.stream()
                .filter(source -> !source.isTest())
                .flatMap(source -> source.importedWords().filter(word -> !word.equals(source.stem())))
                .collect(Collectors.toSet());
        Set<String> stems = sources.stream().map(SourceFile::stem).collect(Collectors.toSet());
        List<Predicate<SourceFile>> signs = List.of(
                canStart,
                source -> !source.isTest(),
                // An editor's untouched "Hello world" is called main too, but it reads nothing and uses no other file.
                source -> source.has(READS_INPUT)
                        || source.words().stream()
                                .anyMatch(word -> stems.contains(word) && !word.equals(source.stem())),
                source -> source.stem().matches("(?i)main|__main__|index"),
                source -> !imported.contains(source.stem()),
                source -> source.has(READS_INPUT),
                source -> source.text().contains("__main__"));
        List<SourceFile> likely = sources;
        for (Predicate<SourceFile> sign : signs) {
            List<SourceFile> left = likely.stream().filter(sign).toList();
            likely = left.isEmpty() ? likely : left;
        }
        int nearestTop = likely.stream()
                .mapToInt(source -> source.path().getNameCount())
                .min()
                .orElse(0);
        return likely.stream()
                .filter(source -> source.path().getNameCount() == nearestTop)
                .toList();
    }

    /**
     * Returns the commands for a script, which starts in its own folder.
     *
     * @param check the interpreter's options for checking the syntax alone
     * @param caller our script that calls a function
     */
    Language.Recipe asScript(Path interpreter, List<String> check, String caller, Optional<String> function)
            throws IOException {
        List<String> run = List.of(interpreter.toString(), "./" + start.name());
        if (function.isPresent()) {
            String copy = Language.OURS + "." + FileNames.ending(caller);
            add(caller, start.path().resolveSibling(copy));
            run = List.of(interpreter.toString(), copy, start.name(), function.get());
        }
        List<String> compile = new ArrayList<>(List.of(interpreter.toString()));
        compile.addAll(check);
        compile.add(start.argument());
        return new Language.Recipe(Optional.of(compile), start.folder(), run, function.isPresent());
    }

    /** Copies a file of ours from the jar to a place among the student's. */
    void add(String resource, Path place) throws IOException {
        try (InputStream in = requireNonNull(Project.class.getResourceAsStream(resource))) {
            Files.createDirectories(files.resolve(place).getParent());
            Files.write(files.resolve(place), in.readAllBytes());
        }
    }
}
