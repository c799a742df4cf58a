package org.nimscope.cli;

import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Engine;
import org.nimscope.api.SequenceView;
import org.nimscope.api.Sequences;
import org.nimscope.batch.SequenceWriter;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.HeapSum;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.terminal.SequenceTable;
import org.nimscope.terminal.StopRequest;
import org.nimscope.terminal.TableBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "sequence",
        description = "List the Grundy values of a game's single heaps, and prove their period.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope sequence --game take:1,3,4",
            "  nimscope sequence --game 0.16",
            "  nimscope sequence --game grundy --up-to 1000000 --json"
        })
final class SequenceCommand implements Task {
    private static final Duration USUAL_TIME = Duration.ofMinutes(1);

    @Option(
            names = "--game",
            paramLabel = "G",
            completionCandidates = Completion.GameNames.class,
            description = "The game: " + GameOptions.GAMES + ".")
    List<String> games = new ArrayList<>();

    @Option(
            names = "--up-to",
            paramLabel = "N",
            description = "List the heaps of 0 to N (default: until a period is proved).")
    @Nullable
    Long upTo;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Stop after this long (default: 60, or no limit with --up-to).")
    @Nullable
    Double timeLimit;

    @Option(names = "--threads", paramLabel = "N", description = "Work on N threads (default: every core).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print a line of JSON; with --up-to it has the values.")
    boolean json;

    @Option(names = "--csv", description = "Print a row for each heap, for a spreadsheet.")
    boolean csv;

    @Option(names = "--b-file", description = "Print a line for each heap, as the OEIS takes them.")
    boolean bFile;

    /** It is here only to be refused with the reason, since every other command that takes a game takes this too. */
    @Option(names = "--misere", hidden = true)
    boolean misere;

    @Override
    public int run(Invocation invocation) throws IOException {
        checkCombination();
        Duration limit = timeLimit != null
                ? Seconds.toDuration(timeLimit)
                : upTo != null ? ChronoUnit.FOREVER.getDuration() : USUAL_TIME;
        Sequences sequences = new Engine(
                        Solver.builder().threads(threads).memory(Long.MAX_VALUE).build())
                .sequences();
        try (StopRequest stop = new StopRequest()) {
            SequenceView view;
            try (TableBar bar = new TableBar(invocation.surroundings(), "Values")) {
                view = sequences.of(
                        String.join(HeapSum.PLUS, games),
                        upTo == null ? OptionalLong.empty() : OptionalLong.of(upTo),
                        limit,
                        time -> Budget.of(time).cancelledWhen(stop::isMade).reportingTo(progress(bar, time)));
            }
            print(invocation, view);
            return stop.status();
        }
    }

    private void checkCombination() {
        if (games.isEmpty()) {
            throw new BadInputException("name the game, as in: nimscope sequence --game take:1,3,4");
        }
        if (misere) {
            throw new BadInputException(
                    "Grundy values are for normal play; leave out --misere, or ask solve --misere about a board");
        }
        if (Stream.of(json, csv, bFile).filter(given -> given).count() > 1) {
            throw new BadInputException("give one of --json, --csv and --b-file");
        }
    }

    /** The bar fills towards whichever end is nearer: the last heap, or the time limit. */
    private static Budget.Progress progress(TableBar bar, Duration limit) {
        long started = System.nanoTime();
        double nanos = limit.getSeconds() * 1e9 + limit.getNano() + 1;
        return (heaps, last) -> bar.show(
                Math.min(1, Math.max((double) heaps / last, (System.nanoTime() - started) / nanos)), heaps, "heaps");
    }

    private void print(Invocation invocation, SequenceView view) throws IOException {
        SequenceWriter writer = new SequenceWriter(invocation.printer().output());
        if (json) {
            writer.json(view, upTo != null);
        } else if (csv) {
            writer.csv(view.sequence());
        } else if (bFile) {
            writer.bFile(view.sequence());
        } else {
            new SequenceTable(invocation.printer(), view).print(upTo != null);
        }
        // These two forms have no place to say that they are cut short.
        if ((csv || bFile) && !view.stopText().isEmpty()) {
            invocation.note(view.stopText());
        }
    }
}
