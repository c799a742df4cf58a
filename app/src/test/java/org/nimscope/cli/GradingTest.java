package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.nimscope.Programs;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Gives each test of {@code grade} a folder of submissions. Most are shell scripts, which start quickest. */
abstract class GradingTest extends CommandTest {
    /** Sets {@code move} to a right answer in plain Nim, as heap and amount. */
    static final String SOLVES = """
            read heaps; sum=0; i=0; move=
            for heap in $heaps; do sum=$((sum ^ heap)); done
            for heap in $heaps; do
              if [ $((heap ^ sum)) -lt $heap ]; then move="$i $((heap - (heap ^ sum)))"; fi
              if [ $sum = 0 ] && [ $heap -gt 0 ]; then move="$i 1"; fi
              i=$((i + 1))
            done
            """;

    static final String RIGHT = SOLVES + "echo $move\n";

    /** The time is ample, so that a busy machine fails no test. */
    static final String GRADE = "grade --answer heap,amount --first-heap 0 --move-time 60 ";

    @BeforeEach
    void needsTheFence() {
        Programs.requireFence();
    }

    Path handIn(String name, String text) throws IOException {
        Path file = folder.resolve("in").resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Returns each student's row. */
    Map<String, JsonNode> rows(String options) {
        Map<String, JsonNode> rows = new LinkedHashMap<>();
        run(GRADE + "--json " + options)
                .succeeded()
                .out()
                .lines()
                .map(JsonMapper.shared()::readTree)
                .forEach(row -> rows.put(row.get("student").asString(), row));
        return rows;
    }

    /** Returns a line for each student: the name, the boards that were right, and the note. */
    List<String> marks(String options) {
        return rows(options).values().stream()
                .map(row -> (row.get("student").asString() + ": " + row.get("right") + " "
                                + row.get("note").asString())
                        .strip())
                .toList();
    }

    String page(String student) throws IOException {
        return Files.readString(folder.resolve("notes/" + student + ".txt"));
    }

    /** Returns the option for a file with a won board and a lost one. */
    String twoBoards() throws IOException {
        return " --file " + Files.writeString(folder.resolve("boards"), "3 20 5\n0 2 2\n") + " ";
    }
}
