package org.nimscope.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.nimscope.batch.CheckReport;
import org.nimscope.files.FileErrors;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.TableOptions;
import org.nimscope.terminal.Printer;
import org.nimscope.terminal.StopRequest;
import org.nimscope.terminal.TableBar;
import org.nimscope.verify.Sampler;

/** One table being made by {@code table}: its progress bar, its checkpoint, its samples, and how it ended. */
final class TableRun {
    private final Invocation invocation;
    private final Rules rules;
    private final @Nullable Path checkpoint;
    private final @Nullable Sampler sampler;
    private int stopStatus;

    TableRun(Invocation invocation, Rules rules, @Nullable Path checkpoint, boolean verify) throws IOException {
        this.invocation = invocation;
        this.rules = rules;
        this.checkpoint = checkpoint;
        if (checkpoint != null && mayHoldTheOutput(checkpoint)) {
            throw new BadInputException(
                    checkpoint + " is empty or takes this command's output, and a checkpoint is replaced"
                            + " and then deleted; give --checkpoint a new name of its own");
        }
        sampler = verify ? new Sampler(Match.newSeed()) : null;
    }

    /** A shell's {@code > FILE}, and {@code tee FILE}, leave the file empty by the time that we look. */
    private static boolean mayHoldTheOutput(Path file) throws IOException {
        Path output = Path.of("/dev/stdout");
        return Files.isRegularFile(file)
                && (Files.size(file) == 0 || (Files.exists(output) && Files.isSameFile(file, output)));
    }

    /** Runs work with no time limit. There is no result if a signal stopped it, or a sample showed a flaw. */
    <T> Optional<T> toTheEnd(BiFunction<Budget, TableOptions, Optional<T>> work) {
        TableOptions options = sampler == null ? TableOptions.USUAL : TableOptions.USUAL.sampledBy(sampler);
        try (TableBar bar = new TableBar(invocation.surroundings())) {
            Budget budget = Budget.of(ChronoUnit.FOREVER.getDuration()).reportingTo(bar);
            if (checkpoint == null) {
                return work.apply(budget, options);
            }
            try (StopRequest stop = new StopRequest()) {
                Optional<T> result = work.apply(
                        budget.cancelledWhen(stop::isMade), options.checkpoint(checkpoint, invocation.printer()::warn));
                stopStatus = result.isEmpty() ? stop.status() : 0;
                return result;
            } catch (UncheckedIOException failure) {
                throw new BadInputException("cannot use the checkpoint " + checkpoint + ": "
                        + FileErrors.cause(requireNonNull(failure.getCause())));
            }
        }
    }

    JsonObject withCheck(JsonObject table) {
        return sampler == null ? table : table.put("verify", CheckReport.json(rules, sampler.report()));
    }

    /**
     * Says how the run ended, once any result is written, and returns the exit status.
     *
     * @param inWords whether standard output is for people; if not, what is said goes to standard error
     */
    int end(boolean json, boolean inWords) {
        Printer printer = invocation.printer();
        boolean flawed = sampler != null && sampler.report().flaw().isPresent();
        if (stopStatus != 0 && !flawed) {
            printer.warn("stopped, and saved in " + checkpoint + "; run the same command to go on");
            return stopStatus;
        }
        if (sampler != null && !json) {
            CheckReport.sentences(rules, sampler.report()).forEach(inWords ? printer::say : printer::warn);
        }
        if (flawed) {
            if (json) {
                printer.println(withCheck(Json.object()));
            }
            printer.warn("the table is wrong, so there is no result; please report this with the command");
            return VerifyCommand.WRONG_TABLE;
        }
        // Only now, so that a result which could not be written has not cost the work too.
        printer.flush();
        if (checkpoint != null
                && Files.exists(checkpoint)
                && !checkpoint.toFile().delete()) {
            printer.warn("the table is finished, but its checkpoint " + checkpoint + " cannot be deleted");
        }
        return 0;
    }
}
