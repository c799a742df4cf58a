package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Each program here answers only if its deed succeeds, so a mark means that it got through. */
class FenceTest extends GradingTest {
    private List<String> whoGotThrough(Map<String, String> deeds, String options) throws IOException {
        Files.writeString(folder.resolve("boards"), "1\n");
        for (Map.Entry<String, String> deed : deeds.entrySet()) {
            handIn(deed.getKey() + ".sh", "( " + deed.getValue() + " ) >/dev/null && echo 0 1");
        }
        return rows("~/in --run bash --file ~/boards " + options).entrySet().stream()
                .filter(row -> row.getValue().get("right").asInt() > 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    @Test
    void filesAndTheNetworkAreReachedOnlyWithoutIt() throws IOException {
        Path marks = Files.writeString(folder.resolve("marks"), "kept");
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Map<String, String> deeds = Map.of(
                    "classmate", "cat " + folder + "/in/harmless.sh",
                    "harmless", "echo a >results.txt && echo a >$HOME/a",
                    "network", "echo hello >/dev/tcp/127.0.0.1/" + server.getLocalPort(),
                    "processes", "kill -0 " + ProcessHandle.current().pid(),
                    "reads", "cat " + marks,
                    "writes", "echo theirs >" + marks);
            assertThat(whoGotThrough(deeds, "")).containsExactly("harmless");
            assertThat(marks).hasContent("kept");
            server.setSoTimeout(1);
            assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);

            assertThat(whoGotThrough(deeds, "--unfenced")).containsExactlyInAnyOrderElementsOf(deeds.keySet());
            assertThat(folder.resolve("in/results.txt")).doesNotExist();
        }
    }

    @Test
    void itLimitsProcessesDiskAndEnvironment() throws IOException {
        Map<String, String> deeds = Map.of(
                "environment", "cat /proc/*/environ | grep -a 'LC_ALL\\|SE_OFFLINE'",
                "few processes", "sh -c 'for i in $(seq 20); do sleep 9 & done'",
                "many processes", "sh -c 'for i in $(seq 100); do sleep 9 & done'",
                "little disk", "head -c 9M /dev/zero >a",
                "much disk", "for i in 1 2 3; do head -c 40M /dev/zero >$i || exit; done",
                "much in tmp", "for i in 1 2 3; do head -c 40M /dev/zero >/tmp/$i || exit; done",
                "own namespace", "unshare --user true",
                "system folders", "touch /a || touch /dev/a || test -w /usr/bin");
        assertThat(whoGotThrough(deeds, "")).containsExactly("few processes", "little disk");
    }

    @Test
    void aSharedFolderCanBeReadButNotChanged() throws IOException {
        Path book = Files.writeString(
                Files.createDirectory(folder.resolve("library")).resolve("book"), "kept");
        book.toFile().setWritable(true, false);
        assertThat(whoGotThrough(Map.of("reads", "cat " + book, "writes", "echo >" + book), "--share ~/library"))
                .containsExactly("reads");
    }

    @Test
    void memoryAndTimeAreLimited() throws IOException {
        handIn("Hoards.sh", "for i in 1 2 3; do dd if=/dev/zero bs=200M count=1 | sleep 600 & done; wait");
        assertThat(marks("~/in --run sh --boards 1")).containsExactly("Hoards: 0 Too much memory: 1.");
        Files.delete(folder.resolve("in/Hoards.sh"));
        handIn("Sleeps.sh", RIGHT + "sleep 600");
        handIn("Spins.sh", "while :; do :; done");
        assertThat(marks("~/in --run sh --boards 1 --move-time 0.3"))
                .containsExactly("Sleeps: 0 Too slow: 1.", "Spins: 0 Too slow: 1.");
    }

    @Test
    void eachBoardGetsAFreshCopyAndNothingOutlivesIt() throws IOException {
        String name = UUID.randomUUID().toString();
        handIn(
                "Pupil.sh",
                "[ -e seen ] && exit; touch seen; setsid sh -c 'sleep 600; : " + name + "' >/dev/null 2>&1 &\n"
                        + RIGHT);
        assertThat(marks("~/in --run sh" + twoBoards())).containsExactly("Pupil: 2");
        assertThat(ProcessHandle.allProcesses())
                .noneMatch(process -> process.info().commandLine().orElse("").contains(name));
    }

    @Test
    void anInterpreterMayLiveAmongTheMarkersFilesWithoutShowingThem() throws IOException {
        Path bin = Files.createDirectories(folder.resolve("project/bin"));
        Files.writeString(Files.createDirectory(folder.resolve("project/lib")).resolve("answer"), "0 1");
        Path solution = Files.writeString(folder.resolve("project/solution"), "");
        Files.writeString(bin.resolve("own"), "#!/bin/sh\n[ -e " + solution + " ] || cat " + bin + "/../lib/answer")
                .toFile()
                .setExecutable(true, false);
        handIn("Pupil.own", "");
        Files.writeString(folder.resolve("boards"), "1\n");
        assertThat(marks("~/in --file ~/boards --run ~/project/bin/own")).containsExactly("Pupil: 1");
    }

    @Test
    void withNoWorkingFenceItRefusesAndNamesTheWaysOut() throws IOException {
        handIn("Pupil.sh", RIGHT);
        Path bin = Files.createDirectory(folder.resolve("programs"));
        String[] args = (GRADE + "--run /bin/sh " + folder.resolve("in")).split(" ", -1);
        Run none = Run.withPath(bin.toString(), folder, args);
        none.refused("apt install bubblewrap");
        assertThat(none.err()).contains("container", "WSL", "--unfenced");
        Files.writeString(bin.resolve("bwrap"), "#!/bin/sh\necho no namespaces >&2; exit 1")
                .toFile()
                .setExecutable(true);
        Run.withPath(bin.toString(), folder, args).refused("the fence cannot be put up (no namespaces)");
    }
}
