package org.nimscope.router;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.router.Asker.each;

import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is counted, once each, whatever the order of arrival. */
class RegisterTest {
    private final Asker asker = new Asker();
    private final String work =
            asker.ask("work/new", "boards", "1 2\n3 3", "title", "Year 7").getString("link");

    private String begin() {
        return asker.ask("drill/answer", "link", work, "take", List.of(0, 1)).getString("link");
    }

    private String finish(String begun, Integer... take) {
        String second = asker.ask("drill/next", "link", begun).getString("link");
        return asker.ask("drill/answer", "link", second, "take", take.length == 0 ? null : List.of(take))
                .getString("link");
    }

    private String signed(String link, String name) {
        return asker.ask("drill/hand-in", "link", link, "name", name).getString("link");
    }

    private JsonObject mark(List<String> texts) {
        return asker.ask("work/mark", "texts", texts);
    }

    private String corrected(JsonObject table, String list, int row, String field, Object value) {
        return asker.ask("work/correct", "link", each(table, list, "link").get(row), field, value)
                .getString("link");
    }

    @Test
    void eachAttemptIsOneRowInAnyOrder() {
        String carried = begin();
        String shared = finish(begin());
        String otherWork = asker.ask("work/new", "boards", "1 2", "title", "A").getString("link");
        List<String> results = new ArrayList<>(List.of(
                signed(finish(begin()), "Sam"),
                signed(finish(begin()), "sam"),
                signed(carried, "Zoe\u0308 O’Neill"),
                signed(finish(carried), "Zoë O'Neill"),
                signed(shared, "Pupil A"),
                signed(shared, "Pupil A"),
                signed(shared, "Pupil B"),
                signed(otherWork, "Pupil C")));
        JsonObject first = mark(results);
        assertThat(each(first, "pupils", "right")).containsExactly(2, 2, 2, 2, 2);
        assertThat(each(first, "pupils", "attempts")).containsExactly(1, 1, 2, 2, 1);
        assertThat(first.getString("summary"))
                .startsWith("At least 3 pupils handed in Year 7. There are 4 attempts.")
                .containsIgnoringCase("from two pupils or from one: Sam.");
        assertThat(each(first, "setAside", "reason")).containsExactlyInAnyOrder("other-work", "repeat", "repeat");
        for (int seed = 0; seed < 30; seed++) {
            Collections.shuffle(results, new Random(seed));
            assertThat(mark(results).getString("csv")).isEqualTo(first.getString("csv"));
        }
    }

    @Test
    void anAttemptThatWasAnsweredTwoWaysLosesNeither() {
        String begun = begin();
        assertThat(each(
                        mark(List.of(
                                signed(finish(begun), "Sam"),
                                signed(finish(begun, 1, 0), "Sam"),
                                signed(begun, "Sam"))),
                        "pupils",
                        "right"))
                .containsExactlyInAnyOrder(1, 2);
    }

    @ParameterizedTest
    @CsvSource({
        "Zoe, Zoë, 1", "Ann Lee, annlee, 1", "Sam, Sam Lee, 1", "Sam L., Samuel Lee, 1", "Jon Smith, John Smith, 1",
        "Lee Ann, Ann Lee, 1", "Chole, Chloé, 1", "Tim, Tom, 2", "Sam A, Sam B, 2", "Pupil 1, Pupil 12, 2",
        "Ann Lee, Ann Cho, 2", "किरण, करुणा, 2"
    })
    void oneAttemptUnderTwoSpellingsIsOneRowAndUnderTwoNamesIsSaidToBe(String first, String second, int rows) {
        String begun = begin();
        JsonObject table = mark(List.of(signed(begun, first), signed(finish(begun), second)));
        assertThat(table.getArray("pupils")).hasSize(rows);
        assertThat(each(table, "pupils", "right")).contains(2);
        assertThat(table.getString("summary")).contains("1 pupil handed in");
        assertThat(table.getString("summary").contains("One attempt came under these names"))
                .isEqualTo(rows == 2);
        assertThat(mark(List.of(table.getString("csv"))).getString("csv")).isEqualTo(table.getString("csv"));
        assertThat(mark(List.of(signed(begin(), first), signed(begin(), second)))
                        .getArray("pupils"))
                .as("two attempts")
                .hasSize(2);
    }

    @Test
    void aRemovalTakesNeitherAFurtherResultNorAnotherSpelling() {
        String begun = begin();
        List<String> register = new ArrayList<>(List.of(signed(begun, "Zoe")));
        register.add(corrected(mark(register), "pupils", 0, "removed", true));
        assertThat(mark(register).getArray("pupils")).isEmpty();
        assertThat(each(mark(List.of(register.get(1), signed(begun, "Zoë"))), "pupils", "name"))
                .containsExactly("Zoë");

        register.add(signed(finish(begun), "Zoe"));
        assertThat(each(mark(register), "pupils", "right")).containsExactly(2);
        register.add(corrected(mark(register), "pupils", 0, "removed", true));
        assertThat(mark(register).getArray("pupils")).isEmpty();
    }

    @Test
    void namesSortAsADictionaryDoes() {
        List<String> names =
                List.of("Ann Marie", "Anna", "Eli", "Émile", "Eva", "Łucja", "Mia", "O'Neill", "Øystein", "zoë", "आरव");
        List<String> results = new ArrayList<>(
                names.stream().map(name -> signed(begin(), name)).toList());
        Collections.reverse(results);
        assertThat(each(mark(results), "pupils", "name")).isEqualTo(names);
    }

    @Test
    void correctionsOutlastALaterCopyAndTheCsvReadsBackWhole() {
        String begun = begin();
        List<String> register =
                new ArrayList<>(List.of(signed(begun, "a"), signed(begin(), "Test"), signed(begin(), "Zoë")));
        register.add(corrected(mark(register), "pupils", 1, "removed", true));
        register.add(corrected(mark(register), "pupils", 0, "name", "Pupil; \"A\""));
        register.add(signed(finish(begun), "a"));
        JsonObject table = mark(register);
        assertThat(each(table, "pupils", "name")).containsExactly("Pupil; \"A\"", "Zoë");
        assertThat(each(table, "pupils", "right")).containsExactly(2, 1);
        for (String form : List.of("csv", "semicolonCsv")) {
            JsonObject elsewhere = mark(List.of(table.getString(form)));
            assertThat(elsewhere.getString(form)).isEqualTo(table.getString(form));
            assertThat(elsewhere.getArray("setAside")).isEmpty();
            String restored = corrected(elsewhere, "removed", 0, "removed", false);
            assertThat(each(mark(List.of(restored, table.getString(form))), "pupils", "name"))
                    .contains("Test")
                    .hasSize(3);
        }
    }

    @Test
    void whatIsReadIsGroupedByItsWork() {
        String other = asker.ask("work/new", "boards", "4 5", "title", "Year 8").getString("link");
        String result = signed(begin(), "Pupil A");
        JsonObject read = asker.ask(
                "work/read",
                "texts",
                List.of(other + " ".repeat(5_000) + result + result + signed(begin(), "Pupil B")));
        assertThat(each(read, "works", "link")).containsExactly(other, work);
        assertThat(each(read, "works", "rows")).containsExactly(0, 2);
    }

    @Test
    void filesComeAsBase64AndAreNamedAfterTheTexts() {
        String file = Base64.getEncoder().encodeToString(signed(begin(), "Sam").getBytes(UTF_16));
        JsonObject table = asker.ask(
                "work/mark", "texts", List.of("?"), "files", List.of(file, ""), "names", List.of("a", "b", "c"));
        assertThat(each(table, "pupils", "name")).containsExactly("Sam");
        assertThat(each(table, "setAside", "where")).containsExactly("a", "c");
        assertThat(asker.refusal("work/read", "files", List.of("not base 64"))).contains("base 64");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u200B", "\u3164 \u2800", "\u0301\uFE0F", "\u00AD\u2060"})
    void anInvisibleNameIsNoName(String name) {
        assertThat(asker.refusal("drill/hand-in", "link", work, "name", name)).contains("type your name");
    }

    @Test
    void aHindiNameSurvivesInItsFilesNameBesideTheTitle() {
        assertThat(asker.ask("drill/hand-in", "link", work, "name", "प्रिया शर्मा"))
                .containsEntry("fileName", "nim-प्रिया-शर्मा-year-7.txt");
    }
}
