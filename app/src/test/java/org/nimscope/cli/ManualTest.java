package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every {@code console} block of the manual. What follows a prompt is typed, and {@code ...} is anything. */
class ManualTest extends CommandTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern BLOCK = Pattern.compile("```console\n\\$ \\./nimscope(.*)\n((?s:.*?))```");
    private static final Pattern TYPED = Pattern.compile("(?m)^(?:Your move|Winning move, or none)> (.*)$");
    private static final Pattern PIPED = Pattern.compile("(?s) <<END\n(.*?)END\n");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    static List<Arguments> examples() throws IOException {
        List<Arguments> examples = new ArrayList<>();
        for (Path page : pages()) {
            BLOCK.matcher(Files.readString(page).replace("\r\n", "\n"))
                    .results()
                    .forEach(block -> examples.add(Arguments.of(block.group(1), block.group(2))));
        }
        return examples;
    }

    @ParameterizedTest(name = "nimscope{0}")
    @MethodSource("examples")
    void showsWhatTheProgramPrints(String command, String shown) {
        Matcher piped = PIPED.matcher(command + "\n" + shown);
        boolean isPiped = piped.find();
        String input = isPiped
                ? piped.group(1)
                : TYPED.matcher(shown)
                        .results()
                        .map(typed -> typed.group(1) + "\n")
                        .collect(Collectors.joining());
        String expected = isPiped ? (command + "\n" + shown).substring(piped.end()) : shown;
        String pattern = Stream.of(expected.split("(?m)^\\.\\.\\.\n", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("(?s:.*)"));
        assertThat(run(command.replace(" <<END", ""), input).succeeded().out()).matches(pattern);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
    }
}
