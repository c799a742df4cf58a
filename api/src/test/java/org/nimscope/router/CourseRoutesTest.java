package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.router.Asker.each;

import com.grack.nanojson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CourseRoutesTest {
    /** Frozen: browsers hold states like this one. */
    private static final String STATE_1 = "v=1&done=one-heap&lesson=copying&board=2&side=1&moves=A1,A2&hints=1&seed=8";

    private final Asker asker = new Asker();

    private JsonObject then(JsonObject view, String route) {
        return asker.ask("course/" + route, "state", view.get("state"));
    }

    private JsonObject move(JsonObject view, Integer... take) {
        return asker.ask("course/move", "state", view.get("state"), "take", List.of(take));
    }

    @Test
    void version1Opens() {
        JsonObject view = asker.ask("course/view", "state", STATE_1);
        assertThat(view)
                .containsEntry("state", STATE_1)
                .containsEntry("stage", "slipped")
                .containsEntry("canRetry", true);
        assertThat(each(view, "shown", "text")).containsExactly("You take 1 from A", "The computer takes 2 from A");
        assertThat(view.getObject("before").getArray("heaps")).containsExactly(5, 2);
        assertThat(view.getArray("hints")).hasSize(1);
    }

    @Test
    void version2OpensWithItsChartHalfMarked() {
        String frozen = "v=2&done=backwards&lesson=queen&board=1&side=1&answers=17,27&hints=1&seed=8";
        JsonObject view = asker.ask("course/view", "state", frozen);
        assertThat(view).containsEntry("state", frozen).containsEntry("stage", "marking");
        assertThat(view.getString("text")).contains("From 3 3", "5 more to find");
        assertThat(each(view.getObject("chart"), "cells", "outcome"))
                .filteredOn("loss"::equals)
                .hasSize(2);
    }

    @Test
    void aLessonIsDoneWhenItsLastBoardIsWon() {
        JsonObject first = move(asker.ask("course/view"), 3);
        assertThat(first).containsEntry("next", "Next board").containsEntry("moral", null);
        JsonObject second = move(then(first, "next"), 1, 0, 0);
        List<Object> heaps = second.getObject("position").getArray("heaps");
        JsonObject last = move(second, heaps.toArray(new Integer[0]));
        assertThat(last).containsEntry("next", "Next lesson");
        assertThat(last.getString("moral")).contains("never leave just one heap");
        assertThat(each(then(last, "next"), "lessons", "done")).startsWith(true, false);
    }

    @Test
    void aPupilWhoGoesSecondSeesTheComputerStart() {
        JsonObject view = asker.ask("course/open", "lesson", "lost-boards");
        assertThat(asker.refusal("course/move", "state", view.get("state"), "take", List.of(1, 0)))
                .contains("choose first or second");
        JsonObject chosen = asker.ask("course/choose", "state", view.get("state"), "first", "computer");
        assertThat(each(chosen, "shown", "player")).containsExactly("computer");
        assertThat(chosen.getString("text")).startsWith("Good choice!");
    }

    @Test
    void heapsComeSplitIntoTheirGroups() {
        JsonObject view = asker.ask("course/open", "lesson", "groups");
        assertThat(view).containsEntry("picture", "groups");
        assertThat(view.getArray("groups")).containsExactly(List.of(1), List.of(2), List.of(4, 2, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"moves=A9", "moves=A1", "board=9", "side=7", "hints=-1"})
    void aStateThatNoLongerFitsKeepsItsFinishedLessons(String damage) {
        JsonObject view = asker.ask("course/view", "state", "v=1&done=one-heap&lesson=perfect&" + damage);
        assertThat(view.getString("state")).startsWith("v=1&done=one-heap&lesson=copying&board=1&");
    }
}
