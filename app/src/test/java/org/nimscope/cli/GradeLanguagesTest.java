package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.nimscope.Programs;

/** A right and a wrong submission in each language. The wrong one keeps four binary digits of the nim-sum. */
class GradeLanguagesTest extends GradingTest {
    private static final String PYTHON = """
            # Café
            def choose(heaps):
                total = 0
                for heap in heaps:
                    total ^= heap & MASK
                print("thinking", 7, 7)
                return next(((i, h - (h ^ total)) for i, h in enumerate(heaps) if h ^ total < h), (1, 1))
            heaps = [int(word) for word in input("Enter 3 heaps: ").split()]
            while True:
                print("I take", *choose(heaps), end="")
                input()
            """;
    private static final String JAVA = """
            package homework;
            import java.util.*;
            public class Nim {
                record Move(int heap, int amount) {}
                Move choose(List<Integer> heaps) {
                    int sum = heaps.stream().reduce(0, (a, b) -> a ^ b) & MASK;
                    for (int i = 0; i < heaps.size(); i++)
                        if ((heaps.get(i) ^ sum) < heaps.get(i)) return new Move(i, heaps.get(i) - (heaps.get(i) ^ sum));
                    return new Move(1, 1);
                }
                public static void main(String[] args) {
                    System.out.print("Enter 3 heaps: ");
                    System.out.print(new Nim().choose(new Scanner(System.in).tokens().map(Integer::valueOf).toList()));
                }
            }
            """;
    private static final String JAVASCRIPT = """
            function choose(heaps) {
              const sum = heaps.reduce((a, b) => a ^ b) & MASK;
              const heap = heaps.findIndex((size) => (size ^ sum) < size);
              return heap < 0 ? [1, 1] : { heap, amount: heaps[heap] - (heaps[heap] ^ sum) };
            }
            console.log(choose(fs.readFileSync("/dev/stdin", "utf8").trim().split(" ").map(Number)));
            process.exit();
            """;
    private static final String C = """
            #include <stdio.h>
            int main() {
                int heaps[9], count = 0, sum = 0;
                while (scanf("%d", heaps + count) == 1) sum ^= heaps[count++] & MASK;
                for (int i = 0; i < count; i++)
                    if ((heaps[i] ^ sum) < heaps[i]) return printf("%d %d", i, heaps[i] - (heaps[i] ^ sum));
                printf("1 1");
                return *(volatile int *) 0;
            }
            """;

    private void handInBoth(String ending, String source) throws IOException {
        handIn("Zoé O'Neil." + ending, source.replace("MASK", "-1"));
        handIn("Wrong/nim." + ending, source.replace("MASK", "15"));
    }

    private void expectBoth(String options) throws IOException {
        assertThat(marks("~/in" + twoBoards() + options)).containsExactly("Wrong: 1 Losing moves: 1.", "Zoé O'Neil: 2");
    }

    @Test
    void python() throws IOException {
        Programs.required("python3");
        handInBoth("py", PYTHON);
        handIn("Wrong/test_nim.py", "import nim");
        handIn("Wrong/main.py", "if __name__ == '__main__':\n    print('Hello')");
        Files.writeString(folder.resolve("in/Wrong/nim.py"), PYTHON.replace("MASK", "15"), ISO_8859_1);
        Files.writeString(folder.resolve("in/Zoé O'Neil.py"), PYTHON.replace("MASK", "-1"), UTF_16);
        expectBoth("");
        expectBoth("--function choose");
    }

    @Test
    void java() throws IOException {
        handInBoth("java", "\uFEFF" + JAVA);
        handIn("Wrong/NimTest.java", "import org.junit.Test; class NimTest {}");
        handIn("Wrong/Main.java", "class Main { public static void main(String[] args) {} }");
        handIn("Wrong/Draft.java", "class Draft { oops");
        handIn("Wrong/module-info.java", "module homework {}");
        expectBoth("");
        expectBoth("--function choose");
    }

    @Test
    void javaScript() throws IOException {
        Programs.required("node");
        handIn("Zoé O'Neil.js", "#!/usr/bin/env node\nconst fs = require('fs');\n" + JAVASCRIPT.replace("MASK", "-1"));
        handIn("Wrong/nim.js", "import fs from 'fs';\nexport " + JAVASCRIPT.replace("MASK", "15"));
        expectBoth("");
        expectBoth("--function choose");
    }

    @Test
    void c() throws IOException {
        Programs.required("gcc");
        handInBoth("c", C);
        expectBoth("");
        expectBoth("--unfenced");
    }

    @Test
    void cPlusPlus() throws IOException {
        Programs.required("g++");
        handInBoth("cpp", C.replace("int main", "int &other();\nint main").replace("sum = 0", "sum = other()"));
        String other = "int &other() { static int zero{}; return zero; }\n";
        handIn("Wrong/other.cpp", other);
        handIn("Zoé O'Neil.cpp", other + C.replace("MASK", "-1"));
        expectBoth("");
    }

    @Test
    void compilerErrorsAndCrashesReachTheStudent() throws IOException {
        Programs.required("gcc");
        Programs.required("python3");
        handIn("Comma.c", "int main() { return 1 2; }");
        handIn("Null.c", "int main() { return *(volatile int *) 0; }");
        handIn("Prints.py", "def choose(heaps):\n    print(1, 14)\n");
        handIn("Raises.py", "def choose(heaps):\n    return heaps[9]\n");
        handIn("Renamed.py", "def pick(heaps):\n    return 1, 14\n");
        assertThat(marks("~/in --function choose --feedback ~/notes" + twoBoards()))
                .containsExactly(
                        "Comma: 0 It does not compile.",
                        "Null: 0 Crashes: 2.",
                        "Prints: 0 No answer: 2.",
                        "Raises: 0 Crashes: 2.",
                        "Renamed: 0 Function missing: 2.");
        assertThat(page("Comma")).contains("Comma.c:1:", "error");
        assertThat(page("Null")).contains("segmentation fault");
        assertThat(page("Raises")).contains("line 2, in choose", "IndexError").doesNotContain("nimscope-runner");
        assertThat(page("Renamed")).contains("There is no function choose");
    }

    @Test
    void aMissingOrBrokenCompilerIsTheMarkersError() throws IOException {
        handIn("Pupil.c", C);
        Path bin = Files.createDirectories(folder.resolve("tools/bin"));
        Files.createSymbolicLink(
                bin.resolve("bwrap"), Programs.required("bwrap").toPath());
        String[] args = (GRADE + folder.resolve("in")).split(" ", -1);
        Run.withPath(bin.toString(), folder, args).refused("sudo apt install gcc");
        Files.writeString(bin.resolve("gcc"), "#!/bin/sh\necho no stdio.h >&2; exit 1")
                .toFile()
                .setExecutable(true, false);
        Run.withPath(bin.toString(), folder, args).refused("fails even on a sound program (no stdio.h)");
        run(GRADE + "~/in --run .c=no-such-compiler").refused("--run cannot start 'no-such-compiler'");
    }

    @Test
    void projectsOfSeveralFilesAreRunAsTheirEditorsWould() throws IOException {
        Programs.required("python3");
        handIn(
                "Java/work/src/Start.java",
                "class Start { public static void main(String[] args) { new game.Player().play(); } }");
        handIn(
                "Java/work/src/game/Player.java",
                "package game; public class Player { public void play() { System.out.print(Book.MOVE); } }");
        handIn(
                "Java/work/src/game/Rest.java",
                "package game; // This class knows\nclass Book { static String MOVE = \"1 14\"; }");
        handIn("Python/src/start.py", "from src.logic import play\nplay()");
        handIn("Python/src/logic.py", "def play():\n    print(input() and open('book.txt').read())");
        handIn("Python/src/book.txt", "1 14");
        assertThat(marks("~/in" + twoBoards()))
                .containsExactly("Java: 1 Illegal moves: 1.", "Python: 1 Illegal moves: 1.");
    }

    @Test
    void aPythonMethodIsCalledDespiteAMenuThatNeverEnds() throws IOException {
        Programs.required("python3");
        handIn("Pupil.py", """
                class Player:
                    def choose(self, heaps):
                        return {"heap": 1, "amount": 14 if heaps[0] else 1}
                while True:
                    try:
                        input("Menu: ")
                    except:
                        print("Again")
                """);
        assertThat(marks("~/in --function choose" + twoBoards())).containsExactly("Pupil: 2");
    }
}
