package org.nimscope.cli;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimscope.batch.BoardSource;
import org.nimscope.files.FileErrors;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;

/** A file of boards that are all for one set of rules. A bad line refuses it: a list with a gap is not the one meant. */
final class BoardList implements Closeable {
    private final Path path;
    private final Ruleset rules;
    private final BoardSource file;

    BoardList(Invocation invocation, Path path, FileOptions options, Ruleset rules) throws IOException {
        this.path = path;
        this.rules = rules;
        file = options.open(invocation, path, rules, () -> {});
    }

    /** Returns the first boards, up to that many. A file with none is refused. */
    List<Board> first(int count) {
        List<Board> boards = stream().limit(count).toList();
        if (boards.isEmpty()) {
            throw new BadInputException(path + " has no boards; write one on each line, such as 5 6 7");
        }
        return boards;
    }

    /** Returns every board. A file with too many is refused, naming the option that takes only its first. */
    List<Board> all(int most, String countOption) {
        List<Board> boards = first(most + 1);
        if (boards.size() > most) {
            throw new BadInputException(String.format(
                    Locale.ROOT, "%s has over %,d boards; take its first with %s N", path, most, countOption));
        }
        return boards;
    }

    /** Returns the boards, which are read as they are asked for. */
    Stream<Board> stream() {
        return Stream.generate(this::next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    private Optional<Board> next() {
        BoardSource.Entry entry;
        try {
            entry = file.next();
        } catch (IOException failure) {
            throw new BadInputException("cannot read " + path + ": " + FileErrors.cause(failure));
        }
        if (entry instanceof BoardSource.Bad bad) {
            throw new BadInputException(path + ", line " + bad.line() + ": " + bad.cause());
        }
        if (entry instanceof BoardSource.Found found && !found.rules().equals(rules)) {
            throw new BadInputException(
                    path + ", line " + found.line()
                            + ": the row has rules of its own; give the same with --max-take, --max-heaps, --misere and --game");
        }
        return entry instanceof BoardSource.Found found ? Optional.of(found.board()) : Optional.empty();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
