package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive's launcher and the bare jar, in other people's locales and with their JVM options. */
@EnabledOnOs(OS.LINUX)
class LauncherTest extends CommandTest {
    private static final String ANSWER = "{\"heaps\":[4,4]";

    /** The shell makes the accent, so that the test itself needs no particular locale. */
    private static final String ACCENTED = "name=$PWD/$(printf 'Jos\\303\\251'); echo 4 4 >\"$name.txt\"; ";

    @BeforeEach
    void unpack() throws IOException {
        for (String file : List.of("bin/nimscope", "lib/java.sh")) {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.copy(Path.of("src/dist", file), folder.resolve(file));
        }
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(folder.resolve("lib/nimscope.jar")), manifest).close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"JAVA_TOOL_OPTIONS=-XX:+UseG1GC", "NIMSCOPE_OPTS=-XX:+UseParallelGC", "NIMSCOPE_OPTS=-Xmx30m"})
    void theAnswerComesFirstWhateverTheOptions(String setting) throws Exception {
        assertThat(shell(setting + " sh bin/nimscope solve --json 4 4").out()).startsWith(ANSWER);
    }

    @Test
    void aSmallHeapDrawsNoWarningAndSpillsWhatItCannotHold() throws Exception {
        shell("NIMSCOPE_OPTS=-Xmx30m sh bin/nimscope solve 4 4").succeeded();
        Run run = shell(
                "NIMSCOPE_OPTS=-Xmx40m sh bin/nimscope table --json --max-take 2 --max-heaps 2" + " 38".repeat(8));
        assertThat(run.out()).startsWith("{\"boards\":260932815,");
    }

    @Test
    void aTableThatIsTerminatedSavesItsWorkAndSaysSo() throws Exception {
        Run run = shell("sh bin/nimscope table --checkpoint work --max-take 3 --max-heaps 2" + " 60".repeat(8)
                + " & until [ -s work ]; do sleep 0.1; done; kill -TERM $!; wait $!");
        assertThat(run.status()).isEqualTo(143);
        assertThat(run.err()).contains("saved in work; run the same command");
        assertThat(folder.resolve("work")).isNotEmptyFile();
    }

    @Test
    void aMistypedOptionIsRefused() throws Exception {
        shell("NIMSCOPE_OPTS=-XX:+UseSerailGC sh bin/nimscope solve 4 4").refused("UseSerailGC");
    }

    @Test
    void theLauncherOpensAnAccentedNameInTheCLocale() throws Exception {
        Run run = shell(ACCENTED + "LC_ALL=C sh bin/nimscope solve --json --file \"$name.txt\"; rm \"$name.txt\"");
        assertThat(run.succeeded().out()).startsWith(ANSWER);
    }

    @Test
    void theBareJarBlamesTheLocaleAndNeedsNoHome() throws Exception {
        String java = "HOME=$name LC_ALL=C \"$JAVA_HOME/bin/java\" -jar lib/nimscope.jar solve ";
        Run run = shell(ACCENTED + "rm \"$name.txt\"; " + java + "--json 4 4; " + java + "--file \"$name.txt\"");
        assertThat(run.out()).startsWith(ANSWER);
        run.refused("set a UTF-8 locale");
    }

    @Test
    void aClosedPipeEndsQuietlyInAnyLanguage() throws Exception {
        Run run = shell("LC_ALL=C.UTF-8 LANGUAGE=es sh bin/nimscope table --csv 99 99 99 99 | head -n 1");
        assertThat(run.succeeded().out()).hasLineCount(1);
    }

    @Test
    void aLineOfTooManyHeapsFitsASmallMemory() throws Exception {
        Files.writeString(folder.resolve("boards"), "1 ".repeat(5_000_001) + "\n4 4\n");
        Run run = shell("NIMSCOPE_OPTS=-Xmx128m sh bin/nimscope solve --file boards");
        run.refused("not 5000001");
        assertThat(run.out()).startsWith("4 4: loss");
    }

    private Run shell(String script) throws IOException, InterruptedException {
        Path errors = folder.resolve("errors");
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectError(errors.toFile());
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("HOME", folder.toString());
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, new String(Files.readAllBytes(errors), UTF_8));
    }
}
