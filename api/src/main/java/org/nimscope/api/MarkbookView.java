package org.nimscope.api;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.nimscope.markbook.Markbook;
import org.nimscope.markbook.Note;
import org.nimscope.setwork.Tally;

/**
 * A term's marks, as a front shows them.
 *
 * @param notes what a saved markbook needs besides its results, to read back as it is
 */
public record MarkbookView(Markbook book, List<Note> notes) {
    /** Something that a teacher looks for first, and whom it is about. */
    public record News(String text, List<String> names) {}

    public String summary() {
        int apart = book.apart().size();
        if (book.rows().isEmpty()) {
            return say("There are no results yet.");
        }
        return sentences(
                counted(book.members().size(), "There is {count} pupil.", "There are {count} pupils."),
                book.works().isEmpty()
                        ? say("There are no results yet.")
                        : counted(
                                book.works().size(),
                                "{count} piece of work has results.",
                                "{count} pieces of work have results."),
                apart == 0
                        ? ""
                        : counted(
                                apart,
                                "{count} name could not be matched to a pupil.",
                                "{count} names could not be matched to a pupil."));
    }

    /** Says who has not handed in the latest work, and who went up or down in it. */
    public List<News> news() {
        if (book.works().isEmpty()) {
            return List.of();
        }
        String title = book.works().get(book.works().size() - 1).heading();
        List<String> missing = whoseLatest(cell -> cell.attempts().isEmpty());
        List<String> up = whoseLatest(cell -> cell.change().equals(Optional.of(Markbook.Change.UP)));
        List<String> down = whoseLatest(cell -> cell.change().equals(Optional.of(Markbook.Change.DOWN)));
        return Stream.of(
                        new News(
                                counted(
                                        missing.size(),
                                        "{title}: {count} pupil has not handed in.",
                                        "{title}: {count} pupils have not handed in.",
                                        title),
                                missing),
                        new News(
                                counted(
                                        up.size(),
                                        "{title}: {count} pupil went up.",
                                        "{title}: {count} pupils went up.",
                                        title),
                                up),
                        new News(
                                counted(
                                        down.size(),
                                        "{title}: {count} pupil went down.",
                                        "{title}: {count} pupils went down.",
                                        title),
                                down))
                .filter(news -> !news.names().isEmpty())
                .toList();
    }

    private List<String> whoseLatest(Predicate<Markbook.Cell> fits) {
        int latest = book.works().size() - 1;
        return book.members().stream()
                .filter(row ->
                        book.isSetFor(row, latest) && fits.test(row.cells().get(latest)))
                .map(Markbook.Row::name)
                .toList();
    }

    /** Returns the best scores of the pupils who handed in a piece of work. */
    public List<Integer> scores(int column) {
        return book.members().stream()
                .flatMap(row -> row.cells().get(column).best().stream())
                .map(Tally::right)
                .toList();
    }

    /** Says why a row is shown apart from the class. */
    public String whyApart(Markbook.Row row) {
        return row.isInDoubt()
                ? say("This name could be more than one pupil's.")
                : say("This name is on no class list.");
    }
}
