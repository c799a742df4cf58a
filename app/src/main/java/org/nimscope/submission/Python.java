package org.nimscope.submission;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.nimscope.process.SearchPath;

final class Python implements Language {
    @Override
    public boolean hasEnding(String ending) {
        return ending.equals("py");
    }

    /** A virtual environment's interpreter needs the one that it was made from. */
    @Override
    public List<Path> tools(SearchPath path) throws IOException, InterruptedException {
        return Language.askWhereItIs(
                path.find("python3", "python").orElseThrow(() -> Language.missing("python3", "python3")),
                "-I",
                "-X",
                "utf8",
                "-c",
                "import sys; print(sys.executable); print(getattr(sys, '_base_executable', sys.executable))");
    }

    @Override
    public boolean canStart(SourceFile file, Optional<String> function) {
        return function.map(file::defines).orElse(true);
    }

    @Override
    public Recipe recipe(List<Path> tools, Project project, Optional<String> function) throws IOException {
        return project.asScript(tools.get(0), List.of("-I", "-m", "py_compile"), "call.py", function);
    }

    @Override
    public Optional<SourceFile> sample() {
        return Optional.of(new SourceFile(Path.of("sample.py"), "print(1)\n"));
    }
}
