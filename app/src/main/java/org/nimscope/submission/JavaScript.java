package org.nimscope.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.nimscope.process.SearchPath;

final class JavaScript implements Language {
    private static final Pattern MODULE_SYNTAX = Pattern.compile("(?m)^(?:import\\s|export\\s)");

    @Override
    public boolean hasEnding(String ending) {
        return List.of("js", "mjs", "cjs").contains(ending);
    }

    @Override
    public List<Path> tools(SearchPath path) throws IOException, InterruptedException {
        return Language.askWhereItIs(
                path.find("node", "nodejs").orElseThrow(() -> Language.missing("node", "nodejs")),
                "-p",
                "process.execPath");
    }

    @Override
    public boolean canStart(SourceFile file, Optional<String> function) {
        return function.map(file::defines).orElse(true);
    }

    @Override
    public Recipe recipe(List<Path> tools, Project project, Optional<String> function) throws IOException {

        // Before version 22, Node.js has to be told that a file is a module, and students seldom hand in the file that
        // says so.
        Path manifest = project.files().resolve("package.json");
        if (project.start().has(MODULE_SYNTAX) && !Files.exists(manifest)) {
            Files.writeString(manifest, "{\"type\": \"module\"}\n");
        }
        return project.asScript(tools.get(0), List.of("--check"), "call.mjs", function);
    }

    @Override
    public Optional<SourceFile> sample() {
        return Optional.of(new SourceFile(Path.of("sample.js"), "console.log(1);\n"));
    }
}
