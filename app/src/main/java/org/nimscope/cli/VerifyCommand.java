package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimscope.batch.CheckReport;
import org.nimscope.files.TextLines;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.solver.StoredTables;
import org.nimscope.terminal.TableBar;
import org.nimscope.tutor.Phrases;
import org.nimscope.verify.Checker;
import org.nimscope.verify.Claim;
import org.nimscope.verify.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Check a stored table, or anybody's list of lost boards, against the rules alone.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope verify take3_heaps2_normal_9-9-9-9.nimtable",
            "  nimscope verify --max-take 3 --max-heaps 2 --file lost.csv 9 9 9 9",
            "",
            "The exit status is 0 if every board is proved right, 1 for a flaw, 2 for bad",
            "input, and 3 if the time limit or the memory left it not settled."
        })
final class VerifyCommand implements Task {
    static final int WRONG_TABLE = 1;
    private static final int NOT_SETTLED = 3;

    @Parameters(paramLabel = "TABLE|HEAP", description = "A table's file; or, with --file, the largest board.")
    List<String> arguments = new ArrayList<>();

    @Mixin
    RuleOptions ruleOptions = new RuleOptions();

    @Mixin
    FileOptions fileOptions = new FileOptions();

    @Option(
            names = "--file",
            paramLabel = "LIST",
            description = "The boards that are said to be lost, one a line, in any order; - is standard input.")
    @Nullable
    Path list;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Stop after this long, with samples of the boards that are left (default: no limit).")
    @Nullable
    Double timeLimit;

    @Option(names = "--threads", paramLabel = "N", description = "Work on N threads (default: every core).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public int run(Invocation invocation) throws IOException {
        fileOptions.check(list);
        Checker checker = new Checker(
                timeLimit == null ? ChronoUnit.FOREVER.getDuration() : Seconds.toDuration(timeLimit), threads);
        Claim claim = list == null ? stored() : listed(invocation, list);
        Report report;
        try (TableBar bar = new TableBar(invocation.surroundings(), "Checking")) {
            report = checker.check(claim, bar::show);
        }
        int status = report.holds() ? 0 : report.flaw().isPresent() ? WRONG_TABLE : NOT_SETTLED;
        if (json) {
            invocation.printer().println(CheckReport.json(claim.rules(), report));
        } else {
            invocation.printer().say(claim.rules().toString());
            CheckReport.sentences(claim.rules(), report).forEach(invocation.printer()::say);
        }
        if (status == NOT_SETTLED) {
            invocation.printer().flush();
            invocation
                    .printer()
                    .warn(
                            timeLimit == null
                                    ? "not settled, as the memory ran out; use fewer --threads or smaller heaps, or give Java more, as with NIMSCOPE_OPTS=-Xmx8g"
                                    : "not settled; leave out --time-limit to check every board that the memory allows");
        }
        return status;
    }

    private Claim stored() throws IOException {
        if (arguments.size() != 1
                || (Heaps.startsLikeNumber(arguments.get(0)) && !Files.exists(Path.of(arguments.get(0))))) {
            throw new BadInputException(
                    "name one table's file ('nimscope table --list' shows them), or give --file LIST and the heaps");
        }
        if (ruleOptions.given()) {
            throw new BadInputException("a table's file holds its own rules; leave the rule options out");
        }
        Path file = Path.of(arguments.get(0));
        // Opening it says in the usual words why it cannot be read, if it cannot.
        TextLines.open(file).close();
        return StoredTables.claimIn(file);
    }

    private Claim listed(Invocation invocation, Path path) throws IOException {
        Rules rules = ruleOptions.rules();
        Board limits = Heaps.parse(arguments);
        long[] pastLimits = {0};
        try (BoardList boards = new BoardList(invocation, path, fileOptions, rules)) {
            Claim claim = Claim.of(rules, limits, boards.stream(), board -> pastLimits[0]++);
            if (pastLimits[0] > 0) {
                invocation
                        .printer()
                        .warn("note: boards in the list that are not at or below " + Phrases.board(limits)
                                + " were passed over: " + Phrases.count((double) pastLimits[0]));
            }
            return claim;
        }
    }
}
