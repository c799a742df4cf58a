package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.match.Score;

class CodeTest {
    private static final String SIGNS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ -=>";

    private static List<String> accepted(String text) {
        return Code.findAll(text).stream()
                .filter(FoundLink::isWhole)
                .map(FoundLink::link)
                .toList();
    }

    @Property(seed = "1955", tries = 300)
    void anyTextComesBackFromPlainLettersAndDigits(@ForAll String parts) {
        String link = "v=" + new String(parts.getBytes(UTF_8), UTF_8);
        assertThat(Code.of(link)).matches("NIM1[0-9a-v]+END");
        assertThat(accepted("See %23" + Code.of(link) + "**.")).containsExactly(link);
    }

    @Property(seed = "1955", tries = 30)
    void noCutIsAcceptedAndOneThatLeavesAnEndIsNamed(@ForAll @StringLength(max = 60) String parts) {
        String code = Code.of("v=" + parts);
        for (int cut = 1; cut < code.length(); cut++) {
            for (String piece : List.of(code.substring(0, cut), code.substring(cut))) {
                assertThat(accepted(piece)).as(piece).isEmpty();
                if (piece.length() >= "12345678END".length()) {
                    assertThat(Code.findAll(piece)).as(piece).hasSize(1);
                }
            }
            String gapped = code.substring(0, cut) + code.substring(Math.min(code.length(), cut + 1 + cut % 7));
            assertThat(accepted(gapped)).as(gapped).isEmpty();
        }
    }

    @Property(seed = "1955", tries = 10)
    void noChangedCharacterIsAcceptedAndEachIsNamedOnce(@ForAll @StringLength(max = 30) String parts) {
        String code = Code.of("v=" + parts);
        for (int at = 0; at < code.length(); at++) {
            for (char sign : SIGNS.replace(code.substring(at, at + 1), "").toCharArray()) {
                String changed = code.substring(0, at) + sign + code.substring(at + 1);
                assertThat(Code.findAll(changed)).as(changed).singleElement().matches(found -> !found.isWhole());
            }
        }
    }

    @Property(seed = "1955", tries = 20)
    void itMayBeWrappedAtAnyWidth(@ForAll @StringLength(max = 40) String parts) {
        String code = Code.of("v=" + parts);
        for (int width = 1; width < code.length(); width++) {
            for (String lineBreak : List.of("\n", "\r\n> > ", "=\r\n", "<wbr>", "<br>&gt; ", "\u200B")) {
                assertThat(accepted(code.replaceAll("(.{" + width + "})", "$1" + lineBreak)))
                        .hasSize(1);
            }
        }
    }

    @Test
    void proseIsNoCode() {
        assertThat(Code.findAll("NIM 1 homework, NIM 2024, and that is the END. From the start to the END"))
                .isEmpty();
    }

    @Test
    void aNewerVersionIsNamed() {
        assertThatThrownBy(() -> Links.partsIn("NIM2eoug" + Code.checksum("2eoug") + "END"))
                .hasMessageContaining("newer nimscope");
    }

    @Test
    void aCutGameOpensNoOtherGame() {
        String code = Code.of("v=1&heaps=5,6,7&moves=A1,B2,C3");
        assertThat(GameLink.read("Your turn: https://school.example/#" + code + ".")
                        .game()
                        .length())
                .isEqualTo(3);
        for (int cut = 1; cut < code.length(); cut++) {
            String piece = code.substring(0, cut);
            assertThatThrownBy(() -> GameLink.read(piece)).hasMessageContaining("damaged");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"%s**", "**https://school.example/?page=index#%s**", "(see index.html#%s).", "#%s and reply soon"
            })
    void everyReleasedLinkOpensFromChatAndHtml(String around) {
        UnaryOperator<String> sent = link -> around.formatted(link.replace("&", "&amp;"));
        assertThat(GameLink.read(sent.apply("v=2&heaps=5,6,7&moves=A1&score=2,1"))
                        .score())
                .isEqualTo(new Score(2, 1));
        assertThat(TeletypeLink.read(sent.apply("v=1&keys=1%0A1%0A"))).isEqualTo("1\n1\n");
        assertThat(MapLink.read(sent.apply("v=1&heaps=1,2&maxHeaps=1&across=0&up=1&side=16"))
                        .side())
                .isEqualTo(16);
        assertThat(ConsoleLink.read(sent.apply("v=2&step=2&n=9&m=8&groups=9,9,9,9,9,9,9,9"))
                        .console()
                        .m())
                .isEqualTo(8);
    }
}
