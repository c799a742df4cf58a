package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.nimscope.files.GameFile;
import org.nimscope.files.TextFile;

/** Where files go, and what saving leaves as it was. */
@EnabledOnOs(OS.LINUX)
class SavingTest extends CommandTest {
    @Test
    void savingGoesOnAfterAFailureThatPasses() throws IOException {
        Path file = folder.resolve("game.json");
        Iterator<Runnable> beforeEachLine = List.<Runnable>of(
                        () -> file.toFile().setWritable(false),
                        () -> file.toFile().setWritable(true))
                .iterator();
        InputStream moves = new InputStream() {
            @Override
            public int read() {
                throw new UnsupportedOperationException();
            }

            @Override
            public int read(byte[] bytes, int from, int most) throws IOException {
                if (!beforeEachLine.hasNext()) {
                    return -1;
                }
                beforeEachLine.next().run();
                return new ByteArrayInputStream("A1\n".getBytes(UTF_8)).read(bytes, from, most);
            }
        };
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Run.of(folder, moves, out, "play", "--two-players", "--save", file.toString());
        assertThat(out.toString(UTF_8)).containsSubsequence("Not saved", "Saved again");
        assertThat(GameFile.load(file).match().game().length()).isEqualTo(2);
    }

    @Test
    void aPrivateFileStaysPrivate() throws IOException {
        Path file = existing("rw-------");
        TextFile.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aReadOnlyFileIsKept() throws IOException {
        Path file = existing("r--r--r--");
        assertThatThrownBy(() -> TextFile.write(file, "new")).hasMessageContaining("read-only");
        assertThat(file).hasContent("old");
    }

    @Test
    void aDanglingLinkStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("game.json"));
        TextFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("game.json")).hasContent("new");
    }

    @Test
    void aLoopOfLinksIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));
        assertThatThrownBy(() -> TextFile.write(link, "new")).hasMessageContaining("loop");
    }

    @Test
    void aRelativeCacheFolderIsIgnored() {
        assertThat(TableFolder.of(Map.of("XDG_CACHE_HOME", "cache", "HOME", "/home/ann")))
                .hasToString("/home/ann/.cache/nimscope");
    }

    private Path existing(String mode) throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), "old");
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
    }
}
