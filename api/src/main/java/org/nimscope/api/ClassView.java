package org.nimscope.api;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.listed;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nimscope.markbook.WorkMarks;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.Tally;

/**
 * A class's results, as a front shows them.
 *
 * @param book absent if no result could be read
 * @param answers the answer to each board, in words
 * @param setAside all that was handed in and is not counted
 */
public record ClassView(Optional<WorkMarks> book, List<String> answers, List<SetAside> setAside) {
    public String summary() {
        int aside = setAside.size();
        return sentences(
                counts(),
                aside == 0 ? "" : counted(aside, "{count} thing was set aside.", "{count} things were set aside."));
    }

    /** Says how many handed in, and which names have more than one row. */
    public String counts() {
        List<String> all = new ArrayList<>(List.of(howMany()));
        book.map(WorkMarks::sharedAttempts).orElse(List.of()).forEach(names -> all.add(sharedText(names)));
        int removed = book.map(marks -> marks.removed().size()).orElse(0);
        if (removed > 0) {
            all.add(counted(removed, "{count} removed row is not counted.", "{count} removed rows are not counted."));
        }
        return sentences(all.toArray(String[]::new));
    }

    public static String sharedText(List<String> names) {
        return say("One attempt came under these names, from one pupil or from several: {names}.", listed(names));
    }

    private String howMany() {
        List<WorkMarks.Pupil> pupils = book.map(WorkMarks::pupils).orElse(List.of());
        if (pupils.isEmpty()) {
            return setAside.isEmpty() ? say("There are no results yet.") : say("No result could be counted.");
        }
        String title = book.orElseThrow().work().shownTitle();
        String work = title.endsWith(".") ? title.substring(0, title.length() - 1) : title;
        int maybeRenamed = book.orElseThrow().sharedAttempts().stream()
                .mapToInt(each -> each.size() - 1)
                .sum();
        long names =
                Math.max(1, pupils.stream().filter(pupil -> pupil.number() == 1).count() - maybeRenamed);
        if (names == pupils.size()) {
            return title.isEmpty()
                    ? counted(names, "{count} pupil handed in a drill.", "{count} pupils handed in a drill.")
                    : counted(names, "{count} pupil handed in {title}.", "{count} pupils handed in {title}.", work);
        }
        // Nothing tells two pupils called Sam from one who tried twice, so the number of pupils is not known.
        String atLeast = title.isEmpty()
                ? counted(
                        names,
                        "At least {count} pupil handed in a drill.",
                        "At least {count} pupils handed in a drill.")
                : counted(
                        names,
                        "At least {count} pupil handed in {title}.",
                        "At least {count} pupils handed in {title}.",
                        work);
        List<String> namesakes = pupils.stream()
                .filter(pupil -> pupil.number() == 2)
                .map(pupil -> pupil.attempt().name())
                .toList();
        return namesakes.isEmpty()
                ? atLeast
                : sentences(
                        atLeast,
                        counted(
                                pupils.size() - maybeRenamed,
                                "There is {count} attempt.",
                                "There are {count} attempts."),
                        say(
                                "More than one attempt has this name, from two pupils or from one: {names}.",
                                listed(namesakes)));
    }

    /** Says how many got a board wrong, and what the answer is. */
    public String trouble(int board) {
        WorkMarks marked = book.orElseThrow();
        Tally tally = marked.tallyOf(board);
        return sentences(
                counted(
                        tally.wrong(),
                        "Board {number} ({board}): {count} of {answered} got it wrong.",
                        "Board {number} ({board}): {count} of {answered} got it wrong.",
                        board + 1,
                        marked.work().boards().get(board),
                        tally.answered()),
                answers.get(board));
    }
}
