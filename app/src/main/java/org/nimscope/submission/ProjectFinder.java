package org.nimscope.submission;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the program among a student's files. */
final class ProjectFinder {
    private static final List<Language> KNOWN =
            List.of(new Python(), new Java(), new JavaScript(), NativeLanguage.C, NativeLanguage.C_PLUS_PLUS);

    /** Reports, which are handed in beside programs and are not what {@code --run} is for. */
    private static final Set<String> DOCUMENTS = Set.of("pdf", "doc", "docx", "odt", "rtf", "txt", "md", "png", "jpg");

    private static final int MOST_NAMED = 4;

    private final List<GivenCommand> commands;
    private final Optional<String> function;

    /** There is no program, or no telling which it is. The message is a sentence for the marker and the student. */
    static final class NotFound extends Exception {
        private static final long serialVersionUID = 1;

        NotFound(String sentence) {
            super(sentence);
        }
    }

    ProjectFinder(List<GivenCommand> commands, Optional<String> function) {
        this.commands = commands;
        this.function = function;
    }

    /** The marker's command for an ending overrules ours. */
    Optional<Language> languageOf(String fileName) {
        return Stream.concat(commands.stream(), KNOWN.stream())
                .filter(language -> language.hasEnding(FileNames.ending(fileName)))
                .findFirst();
    }

    Project find(Path files) throws IOException, NotFound {
        List<Path> paths;
        try (Stream<Path> all = Files.walk(files)) {
            paths = all.filter(Files::isRegularFile)
                    .map(files::relativize)
                    .filter(path -> !path.toString().contains("node_modules"))
                    .sorted()
                    .toList();
        }
        if (paths.isEmpty()) {
            throw new NotFound("It has no files. Links and hidden files are not read.");
        }
        Map<SourceFile, Language> sources = new LinkedHashMap<>();
        for (Path path : paths) {
            Language language = languageOf(String.valueOf(path.getFileName())).orElse(null);
            if (language != null) {
                sources.put(
                        language instanceof GivenCommand ? SourceFile.unread(path) : SourceFile.read(files, path),
                        language);
            }
        }
        if (sources.isEmpty()) {
            return forAnyOther(files, paths);
        }
        SourceFile start = only(Project.likelyStarts(
                List.copyOf(sources.keySet()),
                source -> requireNonNull(sources.get(source)).canStart(source, function)));
        Language language = requireNonNull(sources.get(start));
        return new Project(
                language,
                files,
                start,
                sources.keySet().stream()
                        .filter(other -> !other.equals(start) && !other.isTest() && language.equals(sources.get(other)))
                        .toList());
    }

    private Project forAnyOther(Path files, List<Path> paths) throws NotFound {
        GivenCommand command = commands.stream()
                .filter(each -> each.ending().isEmpty())
                .findFirst()
                .orElseThrow(() -> new NotFound(
                        "It has no Python, Java, JavaScript, C or C++ file, only " + named(paths.stream()) + "."));
        List<SourceFile> all = paths.stream().map(SourceFile::unread).toList();
        List<SourceFile> likely = Project.likelyStarts(all, file -> !DOCUMENTS.contains(FileNames.ending(file.name())));
        // A line such as "make run" needs no file to be chosen.
        boolean needsNone = likely.size() > 1 && !command.needsFile();
        return new Project(command, files, needsNone ? SourceFile.unread(Path.of("")) : only(likely), List.of());
    }

    private static SourceFile only(List<SourceFile> likely) throws NotFound {
        if (likely.size() > 1) {
            throw new NotFound("Any of " + named(likely.stream().map(SourceFile::path))
                    + " may be the program. Name the right one main, or remove the others.");
        }
        return likely.get(0);
    }

    private static String named(Stream<Path> paths) {
        List<String> names = paths.map(Path::toString).toList();
        return String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMED)))
                + (names.size() > MOST_NAMED ? " and others" : "");
    }
}
