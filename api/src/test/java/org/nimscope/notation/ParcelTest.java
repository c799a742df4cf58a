package org.nimscope.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;
import static org.nimscope.notation.Packing.attached;
import static org.nimscope.notation.Packing.base64;
import static org.nimscope.notation.Packing.bytes;
import static org.nimscope.notation.Packing.mail;
import static org.nimscope.notation.Packing.msg;
import static org.nimscope.notation.Packing.multipart;
import static org.nimscope.notation.Packing.streamedZip;
import static org.nimscope.notation.Packing.wide;
import static org.nimscope.notation.Packing.zip;

import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;

/** However a class's results are packed, each pupil is found, or what held them is named. */
class ParcelTest {
    private static final Sheet WORK = Sheet.blank(new Work(Rules.PLAIN, List.of(Board.of(1, 2)), true, "Year 7"));
    private static final String A = DrillLink.write(new Result("A", WORK));
    private static final String B = DrillLink.write(new Result("B", WORK));
    private static final String C = DrillLink.write(new Result("C", WORK));
    private static final String FORWARDED = "Content-Type: message/rfc822\n\n";

    private static HandIns read(String content) {
        HandIns handIns = new HandIns();
        handIns.add("in", bytes(content));
        return handIns;
    }

    private static List<String> names(HandIns handIns) {
        return handIns.results().stream().map(handed -> handed.result().name()).toList();
    }

    private static List<String> unread(HandIns handIns) {
        return handIns.unread().stream().map(SetAside::describe).toList();
    }

    private static String each(UnaryOperator<String> pack) {
        return Stream.of(A, B, C).map(pack).collect(Collectors.joining());
    }

    private static String printable(String code) {
        return "Content-Transfer-Encoding: quoted-printable\n\nVoil=C3=A0 =4E" + code.substring(1, 40) + "=\n"
                + code.substring(40) + "\n";
    }

    static Stream<Named<String>> classes() {
        String mailbox = each(code -> "From - Tue Dec 29 2026\n" + mail(code) + "\n");
        String encodedSubject = "=?utf-8?b?" + Base64.getEncoder().encodeToString(bytes(B)) + "?=";
        String[] crowd = Stream.concat(
                        Collections.nCopies(9_000, "Content-Type: text/plain\nX: y\n\nHello").stream(),
                        Stream.of(A, B, C).map(code -> attached("nim.txt", code)))
                .toArray(String[]::new);
        return Stream.of(
                named("mailbox", mailbox),
                named("bare From", each(code -> "From \n" + mail(code) + "\n")),
                named("doubled From", each(code -> "From a\n>From a\nFrom a\n" + mail(code))),
                named(
                        "small letters",
                        each(code -> "From a\nx-id: 1\n" + mail(code).replace("Content-T", "content-t"))),
                named(
                        "capitals",
                        mailbox.replace("Content-Transfer-Encoding: base64", "CONTENT-TRANSFER-ENCODING: BASE64")),
                named("CRLF", mailbox.replace("\n", "\r\n")),
                named("CR", mailbox.replace("\n", "\r")),
                named("mboxrd", each(code -> "From a\nSubject: Nim\n\n>From me\n\nFrom me:\n" + code + "\n\n")),
                named("joined", each(Packing::mail)),
                named("joined, with marks", each(code -> "\u00EF\u00BB\u00BF" + mail(code))),
                named("joined, in two encodings", "\u00FF\u00FE" + wide(mail(A) + mail(B)) + mail(C)),
                named("joined, with parts", each(code -> multipart("mixed", "\nHello", attached("nim.txt", code)))),
                named("joined, of three kinds", printable(A) + mail(B) + "From: c\n\n" + C),
                named("a list, then a mail", "A: " + A + "\n" + multipart("mixed", printable(B)) + C),
                named("in subjects", "Subject: " + A + "\nSubject: " + encodedSubject + "\n" + mail(C)),
                named(
                        "plain and HTML",
                        each(code -> multipart("alternative", printable(code), base64("text/html", code)))),
                named("attached", multipart("mixed", "\n" + A, attached("b.eml", mail(B)), attached("c", mail(C)))),
                named("an attached mailbox, as it stands", multipart("mixed", "\n" + mailbox, "\nHello")),
                named("digest", multipart("digest", "\n" + mail(A), "\n" + printable(B), "\nFrom: c\n\n" + C)),
                named(
                        "forwarded twice",
                        multipart(
                                "mixed",
                                FORWARDED + multipart("mixed", FORWARDED + mail(A), base64("message/rfc822", mail(B))),
                                attached("c", C))),
                named("thousands of parts", multipart("mixed", crowd)),
                named(
                        "zip",
                        zip("7/", "", "7/Zoë", A, "b", "\u00FF\u00FE" + wide(B), "c", mail(C), "__MACOSX/._b", "\0")),
                named("zips in a mail", multipart("mixed", attached("z", zip("a", A, "z", zip("b", B, "c", C))))),
                named("streamed zip", streamedZip(mailbox, mailbox.length())),
                named(
                        "documents",
                        zip(
                                "a.docx",
                                zip(
                                        "[Content_Types].xml",
                                        "<Types/>",
                                        "word/document.xml",
                                        "<w:t>" + A.substring(0, 9) + "</w:t><w:t>" + A.substring(9) + "</w:t>",
                                        "word/_rels/document.xml.rels",
                                        "<R Target=\"https://school.example/#" + B + "\"/>"),
                                "c.odt",
                                zip("mimetype", "text", "content.xml", "<a xlink:href=\"#" + C + "\">" + C + "</a>"))),
                named("Outlook", msg(A, " ".repeat(4000) + "\n" + mail(B) + mail(C))));
    }

    @ParameterizedTest
    @MethodSource("classes")
    void everyPupilIsFoundOnceAndNothingIsSetAside(String content) {
        HandIns handIns = read(content);
        assertThat(names(handIns)).containsExactlyInAnyOrder("A", "B", "C");
        assertThat(unread(handIns)).isEmpty();
    }

    static Stream<String> smallClasses() {
        return Stream.of(
                each(code -> "From \n" + mail(code)),
                multipart("mixed", "\n" + A, FORWARDED + mail(B), attached("c", zip("c", C))),
                zip("a", A, "z", streamedZip(B, B.length()), "c", C));
    }

    @ParameterizedTest
    @MethodSource("smallClasses")
    void aChangedByteAnywhereLosesNobodyInSilence(String content) {
        for (int at = 0; at < content.length(); at++) {
            HandIns handIns = read(content.substring(0, at) + '~' + content.substring(at + 1));
            if (handIns.unread().isEmpty()) {
                assertThat(names(handIns)).as("at %d of %s", at, content).contains("A", "B", "C");
            }
        }
    }

    @Test
    void aChainOfSectorsThatLoopsIsNamedAndWhatStandsWholeIsStillRead() {
        StringBuilder msg = new StringBuilder(msg("Hello", B + " ".repeat(5000)));
        msg.replace(512 + 4, 512 + 8, "\1\0\0\0");
        HandIns handIns = read(msg.toString());
        assertThat(names(handIns)).containsExactly("B");
        assertThat(unread(handIns)).singleElement().asString().contains("cut short or changed");
    }

    @Test
    void aPartWhoseTextRunsOnFromItsHeaderIsNamed() {
        assertThat(unread(read(multipart("mixed", "\n" + A, "Content-Type: text/plain\n" + B + "\n\nBye"))))
                .singleElement()
                .asString()
                .contains("cut short or changed");
    }

    @Test
    void eachMailAndAttachmentWithoutAResultIsNamedWithItsSender() {
        HandIns handIns = read(mail(A)
                + mail("Sorry").replace("pupil@", "=?utf-8?q?Zo=C3=AB?= b@")
                + multipart(
                        "mixed",
                        "\n" + C,
                        base64("image/jpeg; name*=utf-8''Zo%C3%AB.jpg", "\0"),
                        base64("image/png", "\0"))
                + mail(DrillLink.write(WORK)));
        assertThat(names(handIns)).containsExactly("A", "C");
        assertThat(handIns.unread())
                .extracting(aside -> aside.where() + " " + aside.name())
                .containsExactly(
                        "in/mail 2 Zoë b@school.example",
                        "in/mail 3/Zoë.jpg teacher@school.example",
                        "in/mail 3/attachment 2 teacher@school.example",
                        "in/mail 4 pupil@school.example");
    }

    @Test
    void damagedBase64IsNamedThoughTheRestOfTheMailIsRead() {
        String sound = base64("text/plain", "Hello " + B);
        for (String part : List.of(sound.replace("SGVs", "SGV"), sound.replace("SGVs", "SA=="))) {
            HandIns handIns = read(multipart("mixed", attached("a", A), part, attached("c", C)));
            assertThat(names(handIns)).containsExactly("A", "C");
            assertThat(unread(handIns)).singleElement().asString().contains("cut short or changed");
        }
    }

    @Test
    void aCutMailIsNamedAndDoesNotSpoilTheNext() {
        String whole = multipart("mixed", attached("a", A), attached("b", B));
        HandIns handIns = read(whole.substring(0, whole.lastIndexOf("Content-Type")) + "\nFrom c\n" + mail(C));
        assertThat(names(handIns)).containsExactly("A", "C");
        assertThat(unread(handIns)).singleElement().asString().contains("in/mail 1", "cut short");
    }

    @Test
    void aPlainFileJoinedOnAfterAMailIsRead() {
        assertThat(names(read(mail(A + ".") + B + "\n" + mail(C)))).containsExactlyInAnyOrder("A", "B", "C");
    }

    @Test
    void aCutCodeIsNotHiddenByAWholeOneOfTheSameNameInAnotherMail() {
        assertThat(unread(read(mail(A) + mail(A.substring(0, 60)))))
                .singleElement()
                .asString()
                .contains("in/mail 2 (A)", "damaged");
    }

    @Test
    void aLockedEntryIsNamedAndTheOthersAreRead() {
        StringBuilder zip = new StringBuilder(zip("a", A, "b", B));
        zip.setCharAt(zip.indexOf("PK\1\2") + 8, '\1');
        HandIns handIns = read(zip.toString());
        assertThat(names(handIns)).containsExactly("B");
        assertThat(unread(handIns)).singleElement().asString().contains("in/a", "password");
    }

    @Test
    void aZipOrOutlooksFileCutAnywhereIsNamed() {
        for (String whole : List.of(zip("a", A, "z", zip("b", B)), msg(A, " ".repeat(5000) + B))) {
            for (int cut = 1; cut < whole.length(); cut += 1 + whole.length() / 500) {
                assertThat(read(whole.substring(0, cut)).unread()).isNotEmpty();
            }
        }
    }

    @Test
    void aZipThatWouldUnpackToTooMuchIsRefusedBeforeItIsUnpacked() {
        for (long size : List.of((200L << 20) + 1, Long.MAX_VALUE)) {
            HandIns handIns = read(zip("a", A, "large.zip", streamedZip("", size), "c", C));
            assertThat(names(handIns)).containsExactly("A", "C");
            assertThat(unread(handIns)).singleElement().asString().contains("in/large.zip", "200 MB");
        }
    }

    @Test
    void nestingWithoutEndIsNamed() {
        String zips = A;
        String parts = "\n" + A;
        for (int depth = 0; depth < 100; depth++) {
            zips = zip("z", zips);
            parts = multipart("mixed", parts);
        }
        assertThat(unread(read(zips))).singleElement().asString().contains("too many");
        assertThat(unread(read(parts))).singleElement().asString().contains("cannot be read");
    }
}
