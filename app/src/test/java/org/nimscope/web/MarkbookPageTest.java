package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.api.Drills;
import org.nimscope.notation.DrillLink;
import org.nimscope.router.SiteSettings;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/** From a class list to a term's marks, over three pieces of work, with the browser closed in between. */
class MarkbookPageTest {
    @TempDir
    Path folder;

    private final Solver solver = new Solver();

    @Test
    void aClassIsFollowedOverThreePiecesOfWork() throws IOException {
        SiteFolder.write(Site.alone(SiteSettings.USUAL), folder.resolve("site"));
        try (FileServer school = new FileServer(folder.resolve("site"), 0)) {
            try (Browser teacher = Browser.start(folder.resolve("browser"))) {
                teacher.go(school.address("teach.html#markbook/"));
                addClass(teacher, "7A", "Ann Lee\nZoë B\nSam");
                teacher.click("#who-own");
                teacher.sees("#markbook-summary", "There are 3 pupils.");
                addClass(teacher, "8B", "Ben");
                teacher.sees("#markbook-title", "8B");
                collect(teacher, "Pairs", Map.of("ann lee", 2, "Zoe B", 6, "Sammy", 3));
                collect(teacher, "Binary", Map.of("Ann  Lee", 4, "Sammy", 3));
                teacher.click("#mode-markbook");
                teacher.select("#class-choice", firstClass(teacher));
                teacher.click(".apart .name");
                teacher.sees("#pupil", "Binary: 3 of 6 right");
                teacher.checkAccessibility();
                teacher.find("#whose").sendKeys("Sam");
                teacher.click("#assign-name");
                teacher.await("no name apart", () -> teacher.all(".apart .name").isEmpty());
            }
            try (Browser teacher = Browser.start(folder.resolve("browser"))) {
                teacher.go(school.address("teach.html"));
                collect(teacher, "Mixed", Map.of("ZOË B", 5, "sammy", 4));
                teacher.click("#mode-markbook");
                showsTheTerm(teacher);
                teacher.checkAccessibility();
                assertThat(teacher.run("dispatchEvent(new Event('beforeprint'));"
                                + " return document.querySelectorAll('#on-paper .members td').length"))
                        .isEqualTo(9L);
                teacher.sees("#unsaved", "7 results are in no saved file.");
                teacher.click("#save-all");
                Path saved = teacher.downloaded("nim-markbook.csv");

                teacher.click("#delete-all");
                teacher.click("#question-yes");
                teacher.sees("#markbook-summary", "There are no results yet.");
                teacher.find("#result-files").sendKeys(saved.toString());
                teacher.click("#who-own");
                showsTheTerm(teacher);
                teacher.sees("#unsaved", "Everything is in a saved file.");
                assertThat(teacher.texts("#class-choice option")).containsExactly("7A", "8B", "All classes");

                teacher.click("#edit-class");
                teacher.click("#list-delete");
                teacher.sees("#question", "Delete 7A, and 7 results of its pupils?");
                teacher.click("#question-yes");
                teacher.sees("#markbook-summary", "There is 1 pupil. There are no results yet.");
                assertThat(teacher.complaints()).isEmpty();
            }
        }
    }

    private static void showsTheTerm(Browser teacher) {
        teacher.sees("#news", "Mixed: 1 pupil has not handed in.");
        assertThat(teacher.texts("#markbook-table .work")).containsExactly("Pairs", "Binary", "Mixed");
        assertThat(teacher.texts("#markbook-table .members tr"))
                .map(row -> row.replaceAll("\\s+", " ").strip())
                .containsExactly("Ann Lee 2 4↑ –", "Zoë B 6 – 5↓", "Sam 3 3 4↑");
    }

    private static String firstClass(Browser teacher) {
        teacher.sees("#class-choice", "7A");
        return teacher.find("#class-choice option").getDomProperty("value");
    }

    private static void addClass(Browser teacher, String title, String names) {
        teacher.click("#add-class");
        teacher.find("#list [name=heading]").sendKeys(title);
        teacher.find("#list [name=names]").sendKeys(names);
        teacher.click("#list-save");
    }

    /** Sets work, and pastes results in which each pupil has some number right. */
    private void collect(Browser teacher, String title, Map<String, Integer> scores) {
        teacher.click("#mode-work");
        teacher.click("#work-form [name=heading]");
        teacher.find("#work-form [name=heading]").clear();
        teacher.find("#work-form [name=heading]").sendKeys(title);
        teacher.click("#make-work");
        teacher.sees("#work-title", title);
        Work work = DrillLink.read(teacher.linkIn("#work-link")).work();
        teacher.click("#mode-results");
        WholeClassTest.paste(
                teacher,
                scores.entrySet().stream()
                        .map(score ->
                                DrillLink.write(new Result(score.getKey(), sheet(solver, work, score.getValue()))))
                        .collect(Collectors.joining(" ")));
        teacher.sees("#class-summary", scores.size() + " pupils handed in " + title);
    }

    /** Returns a finished attempt in which the first so many answers are right. */
    static Sheet sheet(Solver solver, Work work, int right) {
        Sheet sheet = Sheet.blank(work).ownedBy(Drills.newId());
        for (int index = 0; index < work.boards().size(); index++) {
            Verdict verdict = solver.solve(work.rules(), work.boards().get(index));
            // On a lost board any move is wrong, and on a won one it is wrong to say that none wins.
            boolean moves = (verdict.outcome() == Outcome.WIN) == (index < right);
            sheet = (index == 0 ? sheet : sheet.next()).answer(moves ? verdict.move() : Optional.empty());
        }
        return sheet;
    }
}
