package org.nimscope.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** No fence: a program still gets a throw-away copy and a clean environment, but it has all the user's rights. */
public record Unfenced(Scratch scratch, SearchPath path, Consumer<String> warn) implements Fence {
    @Override
    public ChildProcess start(Job job) throws IOException {
        Path home = scratch.newFolder();
        Path files = job.keepsChanges() ? job.files() : Files.createDirectory(home.resolve("work"));
        if (!job.keepsChanges()) {
            ChildProcess.copyProgram(job.files(), files);
        }
        Path folder = files.resolve(job.folder());
        List<String> command = new ArrayList<>(job.command());
        // Windows would look for "./program" in our own folder.
        command.set(
                0,
                command.get(0).startsWith("./") ? folder.resolve(command.get(0)).toString() : command.get(0));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        // Few programs start on Windows without this one.
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        builder.environment().putAll(ENVIRONMENT);
        builder.environment().put("PATH", path.folders());
        Stream.of("HOME", "TMPDIR", "TEMP")
                .forEach(name -> builder.environment().put(name, home.toString()));
        return ChildProcess.start(builder, warn).whenClosed(() -> Scratch.delete(home));
    }
}
