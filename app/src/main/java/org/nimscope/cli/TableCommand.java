package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.batch.LostCounts;
import org.nimscope.batch.TableRows;
import org.nimscope.disk.ByteSize;
import org.nimscope.files.FileErrors;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.Heaps;
import org.nimscope.notation.RuleFields;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.solver.LostBoards;
import org.nimscope.solver.Solver;
import org.nimscope.solver.StoredTables;
import org.nimscope.solver.TableCounts;
import org.nimscope.solver.Values;
import org.nimscope.terminal.PlainCounts;
import org.nimscope.terminal.Printer;
import org.nimscope.tutor.Phrases;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "table",
        description = "Decide every board at or below some heaps, and count the lost ones.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope table --max-take 3 --max-heaps 2 20 20 20 20 20 20 20 20",
            "  nimscope table --csv 7 7 7 > lost.csv",
            "  nimscope table --values --csv --max-take 3 --max-heaps 2 9 9 9 9 > all.csv",
            "  nimscope table --b-file up-to --every-order 31 31 31 31 31",
            "  nimscope table --save --max-take 9 --max-heaps 3 40 40 40 40 40 40 40 40",
            "  nimscope table --checkpoint long.nimcheck --verify --max-take 3 --max-heaps 2 70 70 70 70 70 70 70 70",
            "  nimscope table --list"
        })
final class TableCommand implements Task {
    @Parameters(paramLabel = "HEAP", description = "The largest board; order is ignored.")
    List<String> heaps = new ArrayList<>();

    @Mixin
    RuleOptions ruleOptions = new RuleOptions();

    @Option(names = "--json", description = "Print the counts as JSON.")
    boolean json;

    @Option(names = "--csv", description = "Print the lost boards, a row each, smallest heap first.")
    boolean csv;

    @Option(names = "--values", description = "With --csv: print every board, with its Grundy value and remoteness.")
    boolean values;

    @Option(names = "--counts", description = "Count the lost boards by largest heap and by total.")
    boolean counts;

    @Option(
            names = "--b-file",
            paramLabel = "BY",
            description = "Print one of those counts as an OEIS b-file: ${COMPLETION-CANDIDATES}.")
    LostCounts.@Nullable By bFile;

    @Option(names = "--every-order", description = "With --b-file: count every order of a board's heaps.")
    boolean everyOrder;

    @Option(names = "--save", description = "Store the table, for every command to answer from.")
    boolean save;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Save the work here now and then, and on Ctrl-C; the same command goes on from there.")
    @Nullable
    Path checkpoint;

    @Option(names = "--verify", description = "Check samples against the rules while the table is made.")
    boolean verify;

    @Option(names = "--list", description = "List and check the stored tables.")
    boolean list;

    @Option(names = "--clear", description = "Delete the stored tables.")
    boolean clear;

    @Option(names = "--threads", paramLabel = "N", description = "Work on N threads (default: every core).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public int run(Invocation invocation) {
        checkCombination();
        Path folder = TableFolder.of(invocation.environment());
        StoredTables store = new StoredTables(folder, invocation.printer()::warn);
        try {
            if (clear) {
                int deleted = store.clear();
                String tables = deleted == 1 ? " table" : " tables";
                invocation.printer().println("Deleted " + deleted + tables + " from " + folder + ".");
            } else if (list) {
                list(invocation.printer(), store.list(), folder);
            } else {
                return make(invocation, store);
            }
        } catch (IOException failure) {
            throw new BadInputException("cannot change the tables in " + folder + ": " + FileErrors.cause(failure)
                    + " (XDG_CACHE_HOME moves the store)");
        }
        return 0;
    }

    private void checkCombination() {
        boolean counted = counts || bFile != null;
        refuseIf(json && csv, "--csv cannot be combined with --json; choose one");
        refuseIf(
                (list || clear)
                        && (list == clear
                                || save
                                || csv
                                || values
                                || counted
                                || !heaps.isEmpty()
                                || ruleOptions.given()),
                "--list and --clear work on the whole store; give one of them, with no heaps or rules");
        refuseIf(
                values && (counted || save),
                "--values cannot be combined with --counts, --b-file or --save; run it alone");
        refuseIf(
                (checkpoint != null || verify) && (values || list || clear),
                "--checkpoint and --verify are for making a table of verdicts; leave out --values, --list and --clear");
        refuseIf(values && !csv, "--values prints a row for every board; add --csv");
        refuseIf(bFile != null && (json || csv), "--b-file is a format of its own; leave out --json and --csv");
        refuseIf(
                everyOrder && bFile == null,
                "--every-order chooses a b-file's count; add --b-file, or use --counts for all");
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new BadInputException(message);
        }
    }

    private int make(Invocation invocation, StoredTables store) throws IOException {
        Rules rules = ruleOptions.rules();
        Board limits = Heaps.parse(heaps);
        Solver solver =
                invocation.solver().threads(threads).memory(Long.MAX_VALUE).build();
        Printer printer = invocation.printer();
        TableRun run = new TableRun(invocation, rules, checkpoint, verify);
        if (values) {
            Stream<Values> boards = run.toTheEnd((budget, options) -> solver.valuesUpTo(rules, limits, budget))
                    .orElseThrow();
            TableRows.values(rules, limits.size(), boards, printer::println);
            return 0;
        }
        if (!save && !csv && !counts && bFile == null) {
            Optional<TableCounts> table =
                    run.toTheEnd((budget, options) -> solver.countLost(rules, limits, budget, options));
            if (table.isPresent()) {
                report(printer, table.get(), null, run::withCheck);
            }
            return run.end(json, !json);
        }
        if (save) {
            store.checkRoom(rules, limits);
        }
        // Saving makes the table again, as that is how a wrong one is replaced.
        Optional<LostBoards> made = run.toTheEnd(
                (budget, options) -> solver.lostBoards(rules, limits, budget, save ? options.afresh() : options));
        if (made.isPresent()) {
            try (LostBoards table = made.get()) {
                write(printer, limits, table, save ? store.save(table) : null, run);
            }
        }
        return run.end(json, !json && !csv && bFile == null);
    }

    private void write(Printer printer, Board limits, LostBoards table, @Nullable Path file, TableRun run)
            throws IOException {
        if (bFile != null) {
            TableRows.bFile(new LostCounts(limits, table.stream()).by(bFile), everyOrder, printer::println);
        } else if (csv && counts) {
            TableRows.counts(new LostCounts(limits, table.stream()), printer::println);
        } else if (csv) {
            TableRows.lostBoards(limits.size(), table.stream(), printer::println);
        } else if (counts) {
            LostCounts lost = new LostCounts(limits, table.stream());
            report(printer, table.counts(), file, fields -> run.withCheck(TableRows.withCounts(fields, lost)));
            if (!json) {
                PlainCounts.print(printer, lost);
            }
        } else {
            report(printer, table.counts(), file, run::withCheck);
        }
    }

    private void list(Printer printer, Map<Path, TableCounts> tables, Path folder) throws IOException {
        String gap = "";
        for (Map.Entry<Path, TableCounts> table : tables.entrySet()) {
            printer.print(gap);
            report(printer, table.getValue(), table.getKey(), fields -> fields);
            gap = json ? "" : "\n";
        }
        if (tables.isEmpty() && !json) {
            printer.println("No tables are stored in " + folder + ".");
        }
    }

    private static JsonObject json(TableCounts table, @Nullable Path file) {
        JsonObject json = Json.object()
                .put("boards", table.boards())
                .put("lost", table.lost())
                .put(
                        "heaps",
                        table.limits().isEmpty() ? new long[0] : table.limits().heaps());
        RuleFields.write(json, table.rules());
        return file == null ? json : json.put("file", file.toString());
    }

    private void report(Printer printer, TableCounts table, @Nullable Path file, UnaryOperator<JsonObject> moreFields)
            throws IOException {
        if (json) {
            printer.println(moreFields.apply(json(table, file)));
            return;
        }
        printer.say(table.rules().toString());
        printer.say("Boards at or below " + Phrases.board(table.limits()) + ": "
                + Phrases.count((double) table.boards()) + ". Lost: " + Phrases.count((double) table.lost()) + ".");
        if (file != null) {
            printer.println("Stored in " + file + " (" + ByteSize.of((double) Files.size(file)) + ").");
        }
    }
}
