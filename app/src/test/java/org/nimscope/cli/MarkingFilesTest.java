package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nimscope.notation.Code;

/** What {@code mark} makes of a real class's folder. */
class MarkingFilesTest extends CommandTest {
    private String work;

    @BeforeEach
    void setWork() {
        work = run("drill --count 50 --seed 1 --title Monday --link https://school.example/nim/")
                .succeeded()
                .out()
                .strip();
    }

    private String result(String name) {
        List<String> lines = Run.of(folder, "none\nquit\n", "drill", "--work", work, "--name", name)
                .succeeded()
                .out()
                .lines()
                .toList();
        return lines.get(lines.size() - 1);
    }

    @Test
    void nothingInTheFolderStopsTheOthersAndALinkedFolderIsRead() throws IOException {
        Path deep = Files.createDirectories(folder.resolve("class/monday/pupil"));
        Files.writeString(deep.resolve("a.txt"), result("Sam"), UTF_16);
        Files.writeString(Files.createDirectory(folder.resolve("elsewhere")).resolve(".txt"), result("Sam"));
        Files.createSymbolicLink(folder.resolve("class/linked"), folder.resolve("elsewhere"));
        Files.createSymbolicLink(deep.resolve("loop"), folder.resolve("class"));
        Files.createSymbolicLink(folder.resolve("class/gone"), folder.resolve("nowhere"));
        Files.write(folder.resolve("class/photo.jpg"), new byte[3_000_000]);
        Files.createSymbolicLink(folder.resolve("shortcut"), folder.resolve("class"));

        Run marked = run("mark ~/shortcut").succeeded();

        assertThat(marked.out())
                .contains(
                        "At least 1 pupil handed in Monday. There are 2 attempts.",
                        "Sam (1)",
                        "Sam (2)",
                        "photo.jpg: It is not text",
                        "gone: It cannot be read");
        run("mark ~/clas").refused("no such file or folder");
    }

    @Test
    void aZipAndABinaryFileAreReadAndWithNoResultAllIsStillNamed() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("class.zip")))) {
            zip.putNextEntry(new ZipEntry("Monday/a.txt"));
            zip.write(result("Pupil A").getBytes(UTF_16));
        }
        Files.write(folder.resolve("b.bin"), new byte[1000]);
        Files.writeString(folder.resolve("b.bin"), result("Pupil B"), UTF_16LE, StandardOpenOption.APPEND);
        assertThat(run("mark ~/class.zip ~/b.bin").succeeded().out()).contains("2 pupils handed in");

        Files.writeString(folder.resolve("c.txt"), "Sorry");
        Files.write(folder.resolve("d.mbox"), new byte[(40 << 20) + 1]);
        assertThat(run("mark ~/c.txt ~/d.mbox").err()).contains("c.txt: There is no", "d.mbox: It cannot", "40 MB");
    }

    @Test
    void theManualsExampleOfAResultOpens() throws IOException {
        String link = Files.readAllLines(Path.of("../docs/formats.md")).stream()
                .filter(line -> line.startsWith("v=2&name="))
                .findFirst()
                .orElseThrow();
        assertThat(run("mark -", Code.of(link)).succeeded().out()).contains("1 pupil handed in Year 7", "Zoë B");
    }

    @Test
    void oneLongNameAddsALineToEachPartOfTheTable() {
        String others = IntStream.range(0, 5)
                .mapToObj(pupil -> result("Pupil " + pupil))
                .collect(Collectors.joining("/"));
        long plain = run("mark -", others + "/" + result("W")).out().lines().count();
        assertThat(run("mark -", others + "/" + result("W".repeat(60)))
                        .out()
                        .lines()
                        .count())
                .isEqualTo(plain + 3);
    }

    @Test
    void workOpensFromAFileAndALinkThatOthersCannotOpenSaysSo() throws IOException {
        Files.writeString(
                folder.resolve("work.txt"), "For Monday:\n> " + work.substring(0, 70) + "\n> " + work.substring(70));
        assertThat(run("drill --work ~/work.txt", "quit").succeeded().out()).contains("Board 1 of 50");
        assertThat(run("drill --link file:///S:/nimscope.html").err()).contains("not from web mail", "code");
        run("drill --work " + work.substring(0, 90)).refused("damaged");
    }
}
