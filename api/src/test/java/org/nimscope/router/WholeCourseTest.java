package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.router.Asker.each;

import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A pupil who does as the words say wins every board. Where they say only to think, the solver stands in. */
class WholeCourseTest {
    /** More than the lessons hold, so that a course that goes round in circles fails. */
    private static final int MOST_BOARDS = 40;

    private final Asker asker = new Asker();
    private int groupsTaken;

    @Test
    void theEightLessonsLeadToARealGame() {
        JsonObject end = winUpToARealGame(asker.ask("course/view"));
        assertThat(done(end)).isEqualTo("xxxxxxxx------------");
        assertThat(end).containsEntry("complete", true);
        assertThat(groupsTaken).isPositive();
    }

    @Test
    void soDoTheFourExtraLessons() {
        JsonObject end = winUpToARealGame(asker.ask("course/open", "lesson", "cap"));
        assertThat(done(end)).isEqualTo("--------xxxx--------");
        assertThat(end).containsEntry("next", "Start the second course");
    }

    @Test
    void andTheSecondCourse() {
        JsonObject end = winUpToARealGame(asker.ask("course/open", "lesson", "backwards"));
        assertThat(done(end)).isEqualTo("------------xxxxxxxx");
        assertThat(end.getObject("realGame").getObject("request")).containsEntry("game", "take:1,3,4+kayles+nim");
    }

    private static String done(JsonObject view) {
        return each(view, "lessons", "done").stream()
                .map(done -> done.equals(true) ? "x" : "-")
                .collect(Collectors.joining());
    }

    private JsonObject winUpToARealGame(JsonObject first) {
        JsonObject view = winTheBoard(first);
        for (int boards = 1; view.isNull("realGame"); boards++) {
            assertThat(boards).as("boards played").isLessThan(MOST_BOARDS);
            view = winTheBoard(asker.ask("course/next", "state", view.get("state")));
        }
        assertThat(view.getObject("realGame")).containsEntry("label", "Play a real game");
        return view;
    }

    private JsonObject winTheBoard(JsonObject start) {
        JsonObject view = start;
        if (view.get("stage").equals("marking")) {
            return markTheChart(view);
        }
        if (view.get("stage").equals("choosing")) {
            String first = solved(view).get("outcome").equals("win") ? "you" : "computer";
            view = asker.ask("course/choose", "state", view.get("state"), "first", first);
        }
        while (!view.getString("stage").matches("won|lost")) {
            view = asker.ask(
                    "course/move",
                    "state",
                    view.get("state"),
                    view.getObject("position").getObject("rules").has("game") ? "leaves" : "take",
                    moveFor(view));
        }
        assertThat(view.getString("text")).as(view.getString("state")).contains("You win!");
        return view;
    }

    private JsonObject markTheChart(JsonObject start) {
        JsonObject view = start;
        for (int tries = 0; view.get("stage").equals("marking"); tries++) {
            assertThat(tries).isLessThan(100);
            int answers = view.getObject("chart").getArray("answers").size();
            view = asker.ask(
                    "course/mark", "state", view.get("state"), "answer", answers > 0 ? tries % answers : hinted(view));
        }
        return view;
    }

    /** Returns the cell that the last hint names. */
    private int hinted(JsonObject view) {
        JsonObject first = asker.ask("course/hint", "state", view.get("state"));
        String hint = asker.ask("course/hint", "state", first.get("state"))
                .getArray("hints")
                .getString(1);
        return each(view.getObject("chart"), "cells", "text")
                .indexOf(hint.replaceAll("Try (.*)\\.", "$1 is not marked yet."));
    }

    private List<?> moveFor(JsonObject view) {
        if (view.getObject("position").getObject("rules").has("game")) {
            return solved(view).getArray("leaves");
        }
        if (view.getString("prompt", "").matches(".*(no partner|lonely group|group of that size).*")) {
            return takeTheLonelyGroup(view);
        }
        // The one board that is lost on purpose is won by doing as its hint says.
        return view.getObject("position").getArray("heaps").equals(List.of(1, 1, 1, 1, 4))
                ? List.of(1, 0, 0, 0, 0)
                : solved(view).getArray("take");
    }

    private List<Object> takeTheLonelyGroup(JsonObject view) {
        List<List<?>> heaps = view.getArray("groups").stream()
                .<List<?>>map(groups -> (List<?>) groups)
                .toList();
        List<Object> all = heaps.stream().<Object>flatMap(List::stream).toList();
        List<Object> lonely = all.stream()
                .distinct()
                .filter(size -> Collections.frequency(all, size) % 2 == 1)
                .toList();
        assertThat(lonely).as("the sizes with no partner in " + heaps).hasSize(1);
        int heap = IntStream.range(0, heaps.size())
                .filter(each -> heaps.get(each).contains(lonely.get(0)))
                .findFirst()
                .orElseThrow();
        List<Object> take = new ArrayList<>(Collections.nCopies(heaps.size(), 0));
        take.set(heap, lonely.get(0));
        groupsTaken++;
        return take;
    }

    private JsonObject solved(JsonObject view) {
        JsonObject position = view.getObject("position");
        List<Object> fields = new ArrayList<>(List.of("heaps", position.get("heaps")));
        position.getObject("rules").forEach((name, value) -> Collections.addAll(fields, name, value));
        return asker.ask("solve", fields.toArray());
    }
}
