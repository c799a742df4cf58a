package org.nimscope.process;

import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folders in which the user's shell looks for programs, as {@code PATH} gives them. */
public record SearchPath(String folders) {
    public static SearchPath of(Map<String, String> environment) {
        return new SearchPath(environment.getOrDefault("PATH", environment.getOrDefault("Path", "")));
    }

    /** Returns the first of some programs that is installed. Relative folders are passed over: a student may have filled one. */
    public Optional<Path> find(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(folders.split(File.pathSeparator, -1))
                        .map(folder -> new File(folder, Shell.ON_WINDOWS ? name + ".exe" : name)))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** Returns this path after the folders of some programs. */
    public SearchPath after(Collection<Path> programs) {
        return new SearchPath(Stream.concat(
                        programs.stream().map(program -> String.valueOf(program.getParent())), Stream.of(folders))
                .distinct()
                .collect(Collectors.joining(File.pathSeparator)));
    }
}
