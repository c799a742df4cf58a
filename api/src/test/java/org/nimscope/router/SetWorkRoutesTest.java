package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.router.Asker.each;

import com.grack.nanojson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetWorkRoutesTest {
    private final Asker asker = new Asker();
    private final String work = asker.ask("work/new", "boards", "1 2\r\n\r\n3, 3\n", "title", "<b>Year 7")
            .getString("link");

    private String answer(String link, Integer... take) {
        return asker.ask("drill/answer", "link", link, "take", take.length == 0 ? null : List.of(take))
                .getString("link");
    }

    private String next(String link) {
        return asker.ask("drill/next", "link", link).getString("link");
    }

    private JsonObject handIn(String link, String name) {
        return asker.ask("drill/hand-in", "link", link, "name", name);
    }

    @Test
    void goesFromTheTeachersLinkToTheClassTable() {
        String helped = asker.ask("drill/help", "link", work, "kind", "table").getString("link");
        String alone = handIn(answer(next(answer(work, 0, 1))), "Zoë & co").getString("link");
        String aided =
                handIn(answer(next(answer(helped, 0, 1)), 1, 0), "=SUM(A1)").getString("link");
        String early = handIn(answer(work, 1, 0), "Pupil C").getString("file");
        JsonObject marked = asker.ask(
                "work/mark",
                "texts",
                List.of("index.html#" + alone + "\nindex.html#" + aided + ".\n" + alone.substring(0, 40), early),
                "names",
                List.of("", "c.txt"));
        assertThat(marked).containsEntry("summary", "3 pupils handed in <b>Year 7. 1 thing was set aside.");
        assertThat(each(marked, "setAside", "text"))
                .singleElement()
                .asString()
                .startsWith("line 3 (Zoë & co): It cannot be read");
        assertThat(each(marked, "hardest", "text"))
                .containsExactly(
                        "Board 1 (1 2): 1 of 3 got it wrong. Take 1 from B.",
                        "Board 2 (3 3): 1 of 2 got it wrong. There is no winning move.");
        assertThat(marked.getString("csv")
                        .substring(1)
                        .replace("\"", "")
                        .replaceAll(",(code|NIM\\w+)", "")
                        .lines())
                .containsExactly(
                        "name,right,right with help,wrong,not answered,board 1: 1 2,board 2: 3 3",
                        "'=SUM(A1),0,1,1,0,right with help,wrong",
                        "Pupil C,0,0,1,1,wrong,not answered",
                        "Zoë & co,2,0,0,0,right,right");
    }

    @Test
    void aWrongAnswerIsShownWithItsReply() {
        JsonObject view = asker.ask("drill/view", "link", answer(work, 1, 0));
        assertThat(each(view, "shown", "text")).containsExactly("You take 1 from A", "The computer takes 2 from B");
        assertThat(view.getString("text")).endsWith("Here is the answer for 1 2. Take 1 from B.");
    }

    @Test
    void workWithoutHelpRefusesItUntilTheAnswerIsIn() {
        String link = asker.ask("work/new", "heapCount", 3, "largest", 7, "count", 4, "help", false)
                .getString("link");
        assertThat(asker.ask("drill/view", "link", link))
                .containsEntry("helpOpen", false)
                .containsEntry("isSetWork", true)
                .containsEntry("count", 4);
        assertThat(asker.refusal("drill/help", "link", link, "kind", "hint")).contains("without help");
        assertThat(asker.ask("drill/help", "link", answer(link), "kind", "why").getArray("helpTaken"))
                .isEmpty();
    }

    @Test
    void aTitleStaysTextOnTheWorksheet() {
        assertThat(asker.ask("work/view", "link", work).getString("worksheet"))
                .contains("<h1>&lt;b>Year 7</h1>", "<b>3 3:</b> There is no winning move.");
    }

    @Test
    void badBoardsAreRefusedByTheirLine() {
        assertThat(asker.refusal("work/new", "boards", "1 2\n3 x")).startsWith("line 2: 'x' is not a number");
        assertThat(asker.refusal("work/new", "boards", "1 2\n".repeat(51))).contains("1 to 50 boards");
        assertThat(asker.refusal("work/new", "boards", " ")).contains("there are no boards");
    }

    @Test
    void typedBoardsFollowTheRulesOfABoardFile() {
        JsonObject made = asker.ask("work/new", "boards", "# Monday\n1. 3 4 5\n2) １,２ # easy\n5,0;6,0");
        assertThat(each(made, "puzzles", "heaps")).containsExactly(List.of(3, 4, 5), List.of(1, 2), List.of(5, 6));
    }

    @Test
    void theAnswersPageHasTheTitleAndTheRules() {
        String page = asker.ask("work/view", "link", work).getString("worksheet");
        assertThat(page.substring(page.lastIndexOf("<section>"))).contains("Year 7", "last piece wins");
    }

    @ParameterizedTest
    @CsvSource({
        "file:///S:/nimscope.html, same folder",
        "http://127.0.0.1:1955/, this computer",
        "http://localhost/, this computer",
        "https://localhost.example/,"
    })
    void aLinkThatOthersCannotOpenSaysSo(String address, String warning) {
        String said = asker.ask("work/view", "link", work, "address", address).getString("warning");
        assertThat(said == null ? null : said.replaceAll(".*(same folder|this computer).*", "$1"))
                .isEqualTo(warning);
    }

    @Test
    void aKindThatCannotBeDealtSaysWhy() {
        JsonObject view =
                asker.ask("drill/new", "maxTake", 3, "maxHeaps", 2, "heapCount", 8, "largest", 99, "count", 2);
        assertThat(asker.ask("drill/view", "link", view.getString("work")).getString("notice"))
                .contains("too long to mark");
        assertThat(asker.ask("drill/again", "link", view.getString("link")))
                .containsEntry("heapCount", 8)
                .containsEntry("largest", 99)
                .containsEntry("count", 2);
        assertThat(asker.ask("drill/new", "heapCount", 8, "largest", 99)).containsEntry("notice", null);
    }

    @Test
    void blankWorkGoesOnWithTheKeptAttemptAndAnEarlierStateGivesWayToIt() {
        String begun = asker.ask("drill/view", "link", work).getString("link");
        String kept = next(
                answer(asker.ask("drill/help", "link", begun, "kind", "hint").getString("link"), 0, 1));
        for (String link : List.of(work, begun)) {
            assertThat(asker.ask("drill/view", "link", link, "kept", List.of("damaged", kept)))
                    .containsEntry("link", kept);
        }
        String anothers = answer(work, 1, 0);
        assertThat(asker.ask("drill/view", "link", anothers, "kept", List.of(kept)))
                .containsEntry("link", anothers);
    }

    @Test
    void nothingToMarkIsSaidPlainly() {
        assertThat(asker.ask("work/mark", "texts", List.of("hello")))
                .containsEntry("work", null)
                .containsEntry("summary", "No result could be counted. 1 thing was set aside.");
    }
}
