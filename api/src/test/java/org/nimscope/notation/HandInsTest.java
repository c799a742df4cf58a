package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.HandedIn;
import org.nimscope.setwork.Help;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.SetAside.Reason;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;

/** Links of set work and of results. The samples are frozen: every later release must open them. */
class HandInsTest {
    private static final String WORK_1 =
            "v=1&boards=1.2,3.3,5.6.7&maxTake=3&maxHeaps=2&misere=1&help=0&title=Year+7&check=d0178c43";
    private static final String RESULT_1 =
            "v=1&name=Zo%C3%AB+B&boards=1.2,3.3,5.6.7&title=Year+7&answers=B1,none&helped=1ht,3w&at=2&check=8e2e2483";
    private static final String FILE_1 = "A Nim result. Give this file to your teacher.\n" + RESULT_1 + "\n";

    private static final String WORK_2 =
            "NIM1eouj49j2dtgn4p3j7koischc6cn36b1l5or2sdp6dlgngl31ddijqcp6dlgngi35c5o76f9i4pmmisr5e9ijqc96d1imos1t60j78qbkdhijqmb5c5p20do00caada2END";
    private static final String RESULT_2 =
            "NIM1eouj49jec5mmafaqdv1qm8224ph6uobichpjqc9e68m36bhj5gqisdhe6sj78qbkdhijqmb5c5p20dp6c5n76tr5e9pjqghh5hn6urj54pk6ar3gcli3qcb8egm36tp6c5q3qch6d5i3qe1g6goje9j5chkn8f9i4pp6arj1dlim8faqdv1qm81568r20c9568qiaci24pp6arbfepim8f9h7c0b411cEND";

    private static final List<Board> BOARDS = List.of(Board.of(1, 2), Board.of(3, 3), Board.of(5, 6, 7));
    private static final Sheet WORK = Sheet.blank(new Work(new Rules(3, 2, true), BOARDS, false, "Year 7"));
    private static final Result RESULT = new Result(
            "Zoë B",
            Sheet.blank(new Work(Rules.PLAIN, BOARDS, true, "Year 7"))
                    .withHelp(Help.TABLE)
                    .withHelp(Help.HINT)
                    .answer(Optional.of(Move.of(0, 1)))
                    .next()
                    .answer(Optional.empty())
                    .next()
                    .withHelp(Help.WHY));

    private static HandIns read(String text) {
        HandIns handIns = new HandIns();
        handIns.add("", text);
        return handIns;
    }

    @Test
    void version1Opens() {
        assertThat(DrillLink.read(WORK_1)).isEqualTo(WORK);
        assertThat(DrillLink.read("**" + WORK_1.replace("&", "&amp;") + "**")).isEqualTo(WORK);
        assertThat(read(FILE_1).results()).extracting(HandedIn::result).containsExactly(RESULT);
    }

    @Test
    void version2OpensAndIsWhatIsWritten() {
        Result corrected = new Result("Zoë B", RESULT.sheet().ownedBy(80417))
                .renamed("Zoë & 1%+")
                .removed(true);
        assertThat(DrillLink.read(WORK_2)).isEqualTo(WORK);
        assertThat(DrillLink.write(WORK)).isEqualTo(WORK_2);
        assertThat(DrillLink.readResult(RESULT_2)).isEqualTo(corrected);
        assertThat(DrillLink.write(corrected)).isEqualTo(RESULT_2);
    }

    static Stream<String> savedMails() {
        return Stream.of(RESULT_1, DrillLink.write(RESULT)).flatMap(link -> {
            String base64 = "Content-Transfer-Encoding: base64\r\n\r\n"
                    + Base64.getMimeEncoder().encodeToString(("Voilà: " + link).getBytes(UTF_8)) + "\r\n";
            String printable = "Content-Transfer-Encoding: quoted-printable\r\n\r\n"
                    + link.replace("=", "=3D").replaceAll("(.{40}[^=]{2})", "$1=\r\n") + "\r\n";
            String parts = "Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n%s--b\r\n%s--b--\r\n";
            return Stream.of(
                    base64,
                    printable,
                    parts.formatted("Content-Type: text/html\r\n" + printable, base64),
                    parts.formatted("\r\nSee the file.\r\n", "Content-Type: application/octet-stream\r\n" + base64),
                    parts.formatted(
                            "\r\nForwarded.\r\n", "Content-Type: message/rfc822\r\n\r\nSubject: Nim\r\n" + base64));
        });
    }

    @ParameterizedTest
    @MethodSource("savedMails")
    void aResultIsFoundOnceInASavedMail(String mail) {
        HandIns handIns = read("From: pupil@school.example\r\n" + mail);
        assertThat(handIns.results()).extracting(HandedIn::result).containsExactly(RESULT);
        assertThat(handIns.unread()).isEmpty();
    }

    @Test
    void aReplyThatQuotesTheWorkAndShortensItsLinkIsOneResult() {
        String code = DrillLink.write(RESULT);
        HandIns handIns = read("[" + code.substring(0, 70) + "…](teach.html#" + code + ")\n> " + WORK_2);
        assertThat(handIns.results()).hasSize(1);
        assertThat(handIns.unread()).isEmpty();
    }

    static List<String> asPeopleSendIt() {
        String address = "file:///S:/nimscope.html#" + RESULT_1;
        return List.of(
                "Here is mine: <" + address + ">. Thanks! #done",
                "3,\"" + address + "\",late\r\n",
                address.replace(",", "%2C"),
                address.replace("%C3%AB", "ë"),
                "<a href=\"" + address.replace("&", "&amp;") + "\">mine</a>",
                "> " + address.substring(0, 60) + "\r\n> " + address.substring(60),
                "filter?url=" + URLEncoder.encode(address, UTF_8) + "&data=5%");
    }

    @ParameterizedTest
    @MethodSource("asPeopleSendIt")
    void aResultIsFoundInWhateverCarriedIt(String text) {
        assertThat(read(text).results()).extracting(HandedIn::result).containsExactly(RESULT);
        assertThat(read(text).unread()).isEmpty();
    }

    @Test
    void aLinkCutAnywhereIsNamedAndDoesNotSpoilTheNext() {
        for (int cut = 1; cut < RESULT_1.length(); cut++) {
            for (String piece : List.of(RESULT_1.substring(0, cut), RESULT_1.substring(cut))) {
                HandIns handIns = read(piece + "\n" + DrillLink.write(new Result("Pupil A", WORK)));
                assertThat(handIns.results())
                        .as(piece)
                        .extracting(HandedIn::where)
                        .containsExactly("line 2");
                if (piece.length() >= "&check=12345678".length()) {
                    assertThat(handIns.unread())
                            .as(piece)
                            .extracting(SetAside::where)
                            .containsExactly("line 1");
                }
            }
        }
    }

    @Test
    void aChangedAnswerIsDamageUnderThePupilsName() {
        assertThat(read(RESULT_1.replace("B1", "B2")).unread()).singleElement().satisfies(aside -> {
            assertThat(aside.name()).isEqualTo("Zoë B");
            assertThat(aside.reason()).isEqualTo(Reason.DAMAGED);
        });
    }

    @Test
    void linksToPlayAreNotResults() {
        assertThat(read(WORK_1 + "\nv=1&heaps=5,6,7").unread())
                .extracting(SetAside::reason)
                .containsExactly(Reason.NO_RESULT, Reason.NO_RESULT);
    }

    @Test
    void aNewerVersionIsNamed() {
        assertThatThrownBy(() -> DrillLink.read(Code.of("v=4&boards=1.2")))
                .hasMessageContaining("use a newer nimscope");
    }
}
