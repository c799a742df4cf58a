package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.router.Asker.each;

import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.nimscope.notation.DrillLink;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;

/** A term, as the Teach page asks for it. */
class MarkbookTest {
    private final Asker asker = new Asker();
    private final List<String> codes = new ArrayList<>();
    private long lastId;

    /** Every board is lost, so "no move wins" is right and taking a piece is wrong. */
    private static Work work(String title, int boards) {
        return new Work(Rules.PLAIN, Collections.nCopies(boards, Board.of(2, 2)), true, title);
    }

    private static String result(Work work, String name, int right, long id) {
        Sheet sheet = Sheet.blank(work).ownedBy(id);
        for (int board = 0; board < work.boards().size(); board++) {
            sheet = (board == 0 ? sheet : sheet.next())
                    .answer(board < right ? Optional.empty() : Optional.of(Move.of(1, 0)));
        }
        return DrillLink.write(new Result(name, sheet));
    }

    private String handIn(Work work, String name, int right) {
        codes.add(result(work, name, right, ++lastId));
        return codes.get(codes.size() - 1);
    }

    private String note(String route, Object... fields) {
        JsonObject made = asker.ask("register/" + route, fields);
        codes.add(made.getString("link"));
        return made.getString("class");
    }

    private String addClass(String title, String... pupils) {
        return note("class", "title", title, "list", String.join("\n", pupils));
    }

    private JsonObject view(String classId) {
        return asker.ask("register/view", "codes", codes, "class", classId);
    }

    private int nextEdit() {
        return view("all").getInt("nextEdit");
    }

    private String csv(String classId) {
        return asker.ask("register/csv", "codes", codes, "class", classId).getString("csv");
    }

    /** Returns rows such as "Ann: 1 2up -", where a dash is not handed in, and a dot is not expected. */
    private List<String> rows(String classId, String part) {
        return view(classId).getObject("markbook").getArray(part).stream()
                .map(JsonObject.class::cast)
                .map(row -> row.getString("name") + ":"
                        + row.getArray("cells").stream()
                                .map(JsonObject.class::cast)
                                .map(cell -> cell.has("right")
                                        ? " " + cell.getInt("right") + cell.getString("change", "")
                                        : cell.has("missing") ? " -" : " .")
                                .collect(Collectors.joining()))
                .toList();
    }

    @Test
    void theTableSaysWhoIsMissingAndWhoWentUpOrDownByTheShareOfBoards() {
        String id = addClass("7A", "Zoë B", "Ann Lee", "Łucja Groß", "Sam", "Jörg Müller");
        handIn(work("Week 10", 4), "zoe b.", 3);
        handIn(work("Week 10", 4), "Lee, Ann", 2);
        handIn(work("Week 10", 4), "LUCJAGROSS", 4);
        handIn(work("Week 9", 2), "Zoe\u0308  B", 2);
        handIn(work("Week 9", 2), "ann-lee", 0);
        handIn(work("Week 9", 2), "Ann Lee", 1);
        handIn(work("Week 1", 2), "Łucja Groß", 1);
        handIn(work("Week 10", 4), "joerg mueller 😀", 4);
        handIn(work("Week 1", 2), "Visitor", 1);
        assertThat(rows(id, "members"))
                .containsExactly(
                        "Zoë B: - 2 3down",
                        "Ann Lee: - 1 2same",
                        "Łucja Groß: 1 - 4up",
                        "Sam: - - -",
                        "Jörg Müller: - - 4");
        assertThat(rows(id, "apart")).containsExactly("Visitor: 1 . .");
        JsonObject book = view(id).getObject("markbook");
        assertThat(each(book, "news", "text"))
                .containsExactly(
                        "Week 10: 1 pupil has not handed in.",
                        "Week 10: 1 pupil went up.",
                        "Week 10: 1 pupil went down.");
        assertThat(each(book, "news", "names"))
                .containsExactly(List.of("Sam"), List.of("Łucja Groß"), List.of("Zoë B"));
        assertThat(each(asker.ask("register/pupil", "codes", codes, "class", id, "row", 1), "attempts", "right"))
                .containsExactly(1, 0, 2);
    }

    @Test
    void workIsInTheOrderOfItsDatesWhichTheTeacherCanChange() {
        List<String> works = Stream.of("Misère", "Binary")
                .map(title -> DrillLink.write(Sheet.blank(work(title, 1))))
                .toList();
        codes.addAll(works);
        Supplier<List<Object>> order = () ->
                each(asker.ask("register/view", "codes", codes, "added", List.of(1_000, 2_000)), "works", "title");
        assertThat(order.get()).containsExactly("Misère", "Binary");
        note("date", "work", works.get(0), "time", 3_000, "edit", nextEdit());
        assertThat(order.get()).containsExactly("Binary", "Misère");
    }

    @Test
    void anAssignmentHoldsForLaterWorkUntilItIsTakenBackOrTheNameJoinsTheList() {
        String id = addClass("7A", "Ann Lee");
        handIn(work("A", 2), "Annie", 1);
        note("assign", "class", id, "typed", "Annie", "pupil", "Ann Lee", "edit", nextEdit());
        handIn(work("B", 2), "ANNIE", 2);
        assertThat(rows(id, "members")).containsExactly("Ann Lee: 1 2up");

        note("class", "class", id, "title", "7A", "list", "Ann Lee\nAnnie", "edit", nextEdit());
        assertThat(rows(id, "members")).containsExactly("Ann Lee: - -", "Annie: 1 2up");
        codes.remove(codes.size() - 1);

        note("assign", "class", id, "typed", "annie", "pupil", "", "edit", nextEdit());
        assertThat(rows(id, "members")).containsExactly("Ann Lee: - -");
        assertThat(rows(id, "apart")).containsExactly("ANNIE: 1 2up");
    }

    @Test
    void aNameInTwoClassesGoesByWhoElseDidTheWorkAndIsNeverGuessed() {
        String first = addClass("7A", "Ann", "Sam");
        String second = addClass("8B", "Ben", "Sam");
        handIn(work("A", 2), "Ann", 1);
        handIn(work("A", 2), "Sam", 2);
        handIn(work("B", 2), "Ann", 1);
        handIn(work("B", 2), "Ben", 1);
        String sams = handIn(work("B", 2), "Sam", 0);
        assertThat(rows(first, "members")).containsExactly("Ann: 1 1same", "Sam: 2 -");
        assertThat(rows(second, "members")).containsExactly("Ben: 1", "Sam: -");
        assertThat(rows(second, "apart")).containsExactly("Sam: 0");

        note("assign", "class", second, "typed", "Sam", "result", sams, "pupil", "Sam", "edit", nextEdit());
        assertThat(rows("all", "members")).containsExactly("Ann: 1 1same", "Sam: 2 -", "Ben: . 1", "Sam: . 0");
        assertThat(rows(first, "apart")).isEmpty();
        assertThat(asker.ask("work/read", "texts", List.of(csv(first))).toString())
                .doesNotContain("Ben");
    }

    @Test
    void aNameThatIsAssignedInOneClassEarnsNoMarkFromAnother() {
        String first = addClass("7A", "Ann", "Sam Ito");
        String second = addClass("8B", "Ben", "Sam Novak");
        note("assign", "class", first, "typed", "Sam", "pupil", "Sam Ito", "edit", nextEdit());
        Stream.of("Ann", "Sam").forEach(name -> handIn(work("A", 2), name, 0));
        Stream.of("Ben", "Sam").forEach(name -> handIn(work("B", 2), name, 2));
        Stream.of("Ann", "Ben", "Sam").forEach(name -> handIn(work("C", 2), name, 1));
        assertThat(rows(first, "members")).containsExactly("Ann: 0 1up", "Sam Ito: 0 -");
        assertThat(rows(second, "apart")).containsExactly("Sam: 2 .", "Sam: . 1");

        note("assign", "class", second, "typed", "Sam", "pupil", "Sam Novak", "edit", nextEdit());
        assertThat(rows(second, "members")).containsExactly("Ben: 2 1down", "Sam Novak: 2 -");
    }

    @Test
    void aDoubtOutlastsTheOtherClassWhoseOwnResultsGoWithIt() {
        String first = addClass("7A", "Ann", "Sam");
        String second = addClass("8B", "Ben", "Sam");
        Stream.of("Ann", "Ben", "Sam").forEach(name -> handIn(work("A", 2), name, 1));
        Stream.of("Ben", "Sam").forEach(name -> handIn(work("B", 2), name, 2));
        String saved = csv(first);

        JsonObject change = asker.ask("register/without-class", "codes", codes, "class", second);
        assertThat(change.getInt("results")).isEqualTo(3);
        codes.removeAll(change.getArray("remove").stream()
                .map(index -> codes.get((Integer) index))
                .toList());
        change.getArray("add").forEach(code -> codes.add((String) code));
        assertThat(csv(first)).isEqualTo(saved);

        codes.clear();
        codes.addAll(List.of(saved.split("[\" ]", -1)));
        assertThat(rows(first, "members")).containsExactly("Ann: 1", "Sam: -");
        assertThat(rows(first, "apart")).containsExactly("Sam: 1");
    }

    @Test
    void aClassThatIsHereAlreadyIsRefused() {
        addClass("7A", "Ann", "Ben", "Sam");
        assertThat(asker.refusal("register/class", "codes", codes, "title", "7 a", "list", "Mia"))
                .contains("there is a class 7A already");
        assertThat(asker.refusal("register/class", "codes", codes, "title", "8A", "list", "Ann\nBen\nMia"))
                .contains("most of the pupils of 7A");
        assertThat(asker.ask("register/class", "codes", codes, "title", "8A", "list", "Sam\nMia"))
                .containsKey("link");
    }

    @Test
    void theListKeepsApartWhatSpellingWouldJoinAndJoinsWhatItWouldNot() {
        String id = addClass("7A", "Mark", "Mary", "Zoe", "Zoë", "Robert");
        Stream.of("Mark", "Mary").forEach(name -> codes.add(result(work("A", 2), name, 1, 81)));
        Stream.of("Bob", "Robert").forEach(name -> codes.add(result(work("A", 2), name, 2, 82)));
        handIn(work("A", 2), "ZOË", 2);
        handIn(work("A", 2), "Zoé", 0);
        assertThat(rows(id, "members")).containsExactly("Mark: 1", "Mary: 1", "Zoe: -", "Zoë: 2", "Robert: 2");
        assertThat(rows(id, "apart")).containsExactly("Zoé: 0");
        assertThat(asker.ask("register/pupil", "codes", codes, "class", id, "row", 1)
                        .toString())
                .contains("from one pupil or from several: Mark and Mary.");
        assertThat(each(asker.ask("work/mark", "texts", codes), "pupils", "name"))
                .containsExactly("Mark", "Mary", "Robert", "Zoé", "ZOË");
    }

    @Test
    void aYearGroupsCsvReadsBackWholeInAnyOrderAndFitsASpreadsheetsCells() {
        Random random = new Random(7);
        List<String> pupils =
                IntStream.range(0, 12).mapToObj(number -> "Pupil " + number).toList();
        String id = addClass("=7A", pupils.toArray(String[]::new));
        addClass("8B", "Ben");
        note("assign", "class", id, "typed", "=P", "pupil", "Pupil 3", "edit", 1);
        for (int week = 0; week < 60; week++) {
            Work work = work(week < 2 ? "name" : "Week " + week, 50 - week % 2);
            note("date", "work", DrillLink.write(Sheet.blank(work)), "time", random.nextInt(99), "edit", 0);
            Stream.of("Pupil 0", pupils.get(random.nextInt(12)), "=P", "@Visitor", "Ben")
                    .forEach(name -> handIn(work, name, random.nextInt(50)));
        }
        codes.add(
                asker.ask("work/correct", "link", codes.get(5), "removed", true).getString("link"));
        for (String classId : List.of(id, "all")) {
            String saved = csv(classId);
            assertThat(saved).contains("\"name (2)\"", "\"name (3)\"", "\"codes 2\"", "\"'@Visitor\"", "\"'=7A\"");
            assertThat(saved.split("\"", -1)).allMatch(cell -> cell.length() < 32_767);
            JsonObject read = asker.ask("work/read", "texts", List.of(saved));
            List<Object> back = new ArrayList<>(read.getArray("notes"));
            each(read, "works", "results").forEach(results -> back.addAll((List<?>) results));
            Collections.shuffle(back, random);
            assertThat(read.getArray("setAside")).isEmpty();
            assertThat(asker.ask("register/csv", "codes", back, "class", classId)
                            .getString("csv"))
                    .isEqualTo(saved);
        }
    }

    @Test
    void aSavedClassHoldsOnlyItsOwnCodes() {
        String id = addClass("7A", "Ann");
        addClass("8B", "Ben");
        handIn(work("A", 1), "Ann", 1);
        handIn(work("A", 1), "Ben", 1);
        codes.add("NIM9eo00000000END");
        assertThat(asker.ask("register/csv", "codes", codes, "class", id).getArray("holds"))
                .containsExactly(0, 2);
        assertThat(asker.ask("register/csv", "codes", codes).getArray("holds")).containsExactly(0, 1, 2, 3);
    }
}
