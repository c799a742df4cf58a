package org.nimscope.languages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.nimscope.words.Words.counted;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.router.Languages;
import org.nimscope.words.Catalogue;
import org.nimscope.words.Words;

class CatalogueCompilerTest {
    private static final String POLISH = """
            msgid ""
            msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

            """;

    private static Catalogue compiled(String entries) throws IOException {
        return Languages.read(CatalogueCompiler.compile("pl", POLISH + entries));
    }

    @Test
    void pluralsFollowTheFilesOwnRule() throws IOException {
        Catalogue catalogue = compiled("""
                msgid "{count} move"
                msgid_plural "{count} moves"
                msgstr[0] "ruch"
                msgstr[1] "{count} ruchy"
                msgstr[2] "{count} ruchów"
                """);
        assertThat(Stream.of(1, 3, 12, 22, 1001, 1022)
                        .map(count -> Words.in(catalogue, () -> counted(count, "{count} move", "{count} moves"))))
                .containsExactly("ruch", "3 ruchy", "12 ruchów", "22 ruchy", "1001 ruchów", "1022 ruchy");
    }

    @Test
    void whatIsEmptyOrUnsureStaysEnglish() throws IOException {
        assertThat(compiled("""
                msgid "Hint"
                msgstr ""

                #, fuzzy
                msgid "Undo"
                msgstr "Cofnij"

                msgid "Say \\"none\\""
                msgstr "Napisz \\"brak\\""
                """).messages()).isEqualTo(Map.of("Say \"none\"", List.of("Napisz \"brak\"")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nplurals=INTEGER; plural=EXPRESSION;", "nplurals=2; plural=(n != 1;", "plural=n;", ""})
    void aRuleForPluralsThatIsNoneIsNamedWithItsFile(String rule) {
        assertThatThrownBy(
                        () -> CatalogueCompiler.compile("it", "msgid \"\"\nmsgstr \"Plural-Forms: " + rule + "\\n\"\n"))
                .hasMessageContainingAll("it.po", rule, "is no rule for plurals");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Weź.", "Weź {ruch}.", "Weź {move} {more}.", "Weź {move} {."})
    void blanksThatDifferAreRefused(String translation) {
        assertThatThrownBy(() -> compiled("msgid \"Take {move}.\"\nmsgstr \"" + translation + "\"\n"))
                .hasMessageContaining("must have the blanks [{move}]");
    }
}
