package org.nimscope.submission;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nimscope.process.SearchPath;

/** C or C++. */
record NativeLanguage(List<String> endings, List<String> compilers, List<String> options, Optional<SourceFile> sample)
        implements Language {
    static final Language C = new NativeLanguage(
            List.of("c"),
            List.of("gcc", "cc", "clang"),
            List.of("-x", "c"),
            Optional.of(new SourceFile(Path.of("sample.c"), "#include <stdio.h>\nint main(void) { puts(\"1\"); }\n")));

    /** Old compilers too know C++20 by the name 2a. */
    static final Language C_PLUS_PLUS = new NativeLanguage(
            List.of("cpp", "cc", "cxx", "c++"),
            List.of("g++", "c++", "clang++"),
            List.of("-x", "c++", "-std=gnu++2a"),
            Optional.of(
                    new SourceFile(Path.of("sample.cpp"), "#include <cstdio>\nint main() { std::puts(\"1\"); }\n")));

    @Override
    public boolean hasEnding(String ending) {
        return endings.contains(ending);
    }

    @Override
    public List<Path> tools(SearchPath path) {
        return List.of(path.find(compilers.toArray(String[]::new))
                .orElseThrow(() -> Language.missing(compilers.get(0), compilers.get(0))));
    }

    @Override
    public boolean canStart(SourceFile file, Optional<String> function) {
        return file.hasMain();
    }

    @Override
    public Recipe recipe(List<Path> tools, Project project, Optional<String> function) throws IOException {
        project.add("unbuffered.c", Path.of(OURS + ".c"));
        // With no warnings and one error, the end of the compiler's output is what the student has to mend first.
        List<String> compile =
                new ArrayList<>(List.of(tools.get(0).toString(), "-O2", "-w", "-Wfatal-errors", "-I.", "-Iinclude"));
        compile.addAll(options);
        compile.addAll(List.of(project.start().argument(), OURS + ".c"));
        project.others().stream()
                .filter(other -> !other.hasMain() && !project.start().text().contains(other.name() + '"'))
                .forEach(other -> compile.add(other.argument()));
        // Windows needs this ending, and no other system minds it.
        String program = "./" + OURS + ".exe";
        compile.addAll(List.of("-o", program, "-lm"));
        return new Recipe(Optional.of(compile), Path.of(""), List.of(program), false);
    }
}
