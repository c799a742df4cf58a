package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.router.Asker.each;

import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
        assertThat(each(end, "lessons", "done"))
                .containsExactly(true, true, true, true, true, true, true, true, false, false, false, false);
        assertThat(end).containsEntry("complete", true);
        assertThat(groupsTaken).isPositive();
    }

    @Test
    void soDoTheFourExtraLessons() {
        JsonObject end = winUpToARealGame(asker.ask("course/open", "lesson", "cap"));
        assertThat(each(end, "lessons", "done")).endsWith(false, true, true, true, true);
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
        if (view.get("stage").equals("choosing")) {
            String first = solved(view).get("outcome").equals("win") ? "you" : "computer";
            view = asker.ask("course/choose", "state", view.get("state"), "first", first);
        }
        while (!view.getString("stage").matches("won|lost")) {
            view = asker.ask("course/move", "state", view.get("state"), "take", moveFor(view));
        }
        assertThat(view.getString("text")).as(view.getString("state")).contains("You win!");
        return view;
    }

    private List<?> moveFor(JsonObject view) {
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
