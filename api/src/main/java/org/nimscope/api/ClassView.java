package org.nimscope.api;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.listed;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.List;
import java.util.Optional;
import org.nimscope.setwork.Markbook;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.Tally;

/**
 * A class's results, as a front shows them.
 *
 * @param book absent if no result could be read
 * @param answers the answer to each board, in words
 * @param setAside all that was handed in and is not counted
 */
public record ClassView(Optional<Markbook> book, List<String> answers, List<SetAside> setAside) {
    public String summary() {
        int aside = setAside.size();
        return sentences(
                counts(),
                aside == 0 ? "" : counted(aside, "{count} thing was set aside.", "{count} things were set aside."));
    }

    /** Says how many handed in, and which names have more than one row. */
    public String counts() {
        List<Markbook.Pupil> pupils = book.map(Markbook::pupils).orElse(List.of());
        if (pupils.isEmpty()) {
            return setAside.isEmpty() ? say("There are no results yet.") : say("No result could be counted.");
        }
        String title = book.orElseThrow().work().shownTitle();
        String work = title.endsWith(".") ? title.substring(0, title.length() - 1) : title;
        long names = pupils.stream().filter(pupil -> pupil.attempt() == 1).count();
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
                .filter(pupil -> pupil.attempt() == 2)
                .map(pupil -> pupil.result().shownName())
                .toList();
        return sentences(
                atLeast,
                counted(pupils.size(), "There is {count} attempt.", "There are {count} attempts."),
                say("More than one attempt has this name, from two pupils or from one: {names}.", listed(namesakes)));
    }

    /** Says how many got a board wrong, and what the answer is. */
    public String trouble(int board) {
        Markbook marked = book.orElseThrow();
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
