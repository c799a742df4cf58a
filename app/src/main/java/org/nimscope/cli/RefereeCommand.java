package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Engine;
import org.nimscope.files.FileErrors;
import org.nimscope.files.TextFile;
import org.nimscope.notation.GameRecord;
import org.nimscope.play.Level;
import org.nimscope.process.ChildProcess;
import org.nimscope.process.Shell;
import org.nimscope.referee.Contestant;
import org.nimscope.referee.Entrant;
import org.nimscope.referee.Program;
import org.nimscope.referee.Standings;
import org.nimscope.referee.StandingsText;
import org.nimscope.referee.Tournament;
import org.nimscope.rules.BadInputException;
import org.nimscope.solver.Solver;
import org.nimscope.submission.Convention;
import org.nimscope.submission.StudentProgram;
import org.nimscope.submission.Workshop;
import org.nimscope.terminal.Printer;
import org.nimscope.terminal.StopRequest;
import org.nimscope.terminal.TableBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "referee",
        description = "Let Nim programs play each other or our levels, and mark every move.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope referee --player \"python3 bot.py\" --player perfect 3 4 5 6",
            "  nimscope referee --games 100 --seed 7 --csv --player ./one --player ./two",
            "  nimscope referee --players handed-in --answer takes --player perfect",
            "",
            "Each turn a program reads one line, such as",
            "  {\"heaps\":[3,4,5],\"maxTake\":null,\"maxHeaps\":1,\"misere\":false}",
            "and prints one, such as [2,0,0] or A2. With --game it reads, for instance,",
            "  {\"heaps\":[3,4,5],\"game\":\"kayles\",\"misere\":false}",
            "and may also print the board that it leaves: {\"leaves\":[3,4,3,1]}"
        })
final class RefereeCommand implements Task {
    private static final double USUAL_SECONDS = 1;

    @Option(
            names = "--player",
            paramLabel = "P",
            description = "A level, or a command of your own, which the shell runs with your rights.")
    List<String> players = new ArrayList<>();

    @Option(
            names = "--players",
            paramLabel = "FOLDER",
            description =
                    "Enter each submission in a folder or a zip, inside a fence. With --answer they are run as grade runs them.")
    @Nullable
    Path folder;

    @Mixin
    SubmissionOptions submissionOptions = new SubmissionOptions();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Mixin
    StartOptions startOptions = new StartOptions();

    @Option(
            names = "--move-time",
            paramLabel = "SECONDS",
            description = "A program's time for a move (default: 1, or 3 with --answer).")
    @Nullable
    Double moveTime;

    @Option(
            names = "--start-time",
            paramLabel = "SECONDS",
            description = "Its time to start and make its first move (default: 10).")
    double startTime = 10;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Spend this long on marking each game (default: 2).")
    double timeLimit = 2;

    @Option(
            names = "--save",
            paramLabel = "FOLDER",
            description = "Save each game as a record, in a new or empty folder.")
    @Nullable
    Path save;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Option(names = "--csv", description = "Print a row for each player, for a spreadsheet.")
    boolean csv;

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        checkCombination();
        Tournament.Terms terms = startOptions.terms(invocation, gameOptions.rules(), Seconds.toDuration(timeLimit));
        return Stoppable.run(invocation, "stopped before the first game", stop -> referee(invocation, terms, stop));
    }

    private void referee(Invocation invocation, Tournament.Terms terms, StopRequest stop)
            throws IOException, InterruptedException {
        Solver solver = invocation.solver().build();
        List<Contestant> own = new ArrayList<>();
        for (String player : players) {
            own.add(contestant(invocation, player, solver, limits(USUAL_SECONDS, stop)));
        }
        if (folder == null) {
            play(invocation, own, terms, solver, stop);
            return;
        }
        Optional<Convention> convention = submissionOptions.statesConvention()
                ? Optional.of(submissionOptions.convention(terms.rules()))
                : Optional.empty();
        Program.Limits limits = limits(convention.isPresent() ? SubmissionOptions.USUAL_SECONDS : USUAL_SECONDS, stop);
        try (Workshop workshop = submissionOptions.workshop(invocation, stop)) {
            List<StudentProgram> programs;
            try (TableBar bar = new TableBar(invocation.surroundings(), "Compiling")) {
                programs = workshop.compile(
                        workshop.submissions().ofClass(folder, Optional.ofNullable(save)), folder, bar);
            }
            if (convention.isEmpty()) {
                invocation.note(
                        "the submissions are sent the referee's lines of JSON; if they read only the heaps, add --answer");
            }
            Stream<Contestant> entrants = programs.stream().map(program -> Entrant.of(program, convention, limits));
            play(invocation, Stream.concat(entrants, own.stream()).toList(), terms, solver, stop);
        }
    }

    private Program.Limits limits(double usualMoveTime, StopRequest stop) {
        return new Program.Limits(
                Seconds.toDuration("--move-time", Objects.requireNonNullElse(moveTime, usualMoveTime)),
                Seconds.toDuration("--start-time", startTime),
                stop::isMade);
    }

    private void play(
            Invocation invocation, List<Contestant> all, Tournament.Terms terms, Solver solver, StopRequest stop)
            throws IOException {
        if (all.size() < 2) {
            throw new BadInputException("give two or more players, as in --player \"python3 bot.py\" --player perfect");
        }
        Tournament tournament = new Tournament(all, terms, new Engine(solver).boards());
        prepareFolder();
        String name = "%0" + String.valueOf(tournament.gamesInAll()).length() + "d-%dv%d.json";
        Standings standings;
        try (TableBar bar = new TableBar(invocation.surroundings(), "Games")) {
            standings = tournament.play(stop::isMade, game -> {
                bar.report(game.number(), tournament.gamesInAll());
                if (save != null) {
                    TextFile.write(
                            save.resolve(String.format(Locale.ROOT, name, game.number(), game.first(), game.second())),
                            GameRecord.write(new GameRecord.Saved(game.match(), Optional.of(game.caption()))));
                }
            });
        }
        print(invocation.printer(), standings);
    }

    private void checkCombination() {
        if (json && csv) {
            throw new BadInputException("--csv cannot be combined with --json; choose one");
        }
        if (folder == null && submissionOptions.given()) {
            throw new BadInputException(
                    "--answer, --first-heap, --function, --run, --share and --unfenced are for submissions; add --players FOLDER");
        }
        startOptions.check();
    }

    private Contestant contestant(Invocation invocation, String player, Solver solver, Program.Limits limits)
            throws IOException, InterruptedException {
        for (Level level : Level.values()) {
            if (level.label().equalsIgnoreCase(player)) {
                level.check(gameOptions.rules());
                return Contestant.of(level, solver);
            }
        }
        Shell.check("--player", player);
        return new Program(
                player,
                () -> ChildProcess.start(new ProcessBuilder(Shell.running(player)), invocation.printer()::warn),
                limits);
    }

    private void prepareFolder() {
        if (save == null) {
            return;
        }
        try (Stream<Path> files = Files.list(Files.createDirectories(save))) {
            if (files.findAny().isPresent()) {
                throw new BadInputException(save + " is not empty; name a new folder, so that no game is replaced");
            }
        } catch (IOException failure) {
            throw new BadInputException("cannot save in " + save + ": " + FileErrors.cause(failure));
        }
    }

    private void print(Printer printer, Standings standings) throws IOException {
        if (json) {
            printer.println(standings.toJson());
        } else if (csv) {
            printer.output().write(standings.toCsv().getBytes(UTF_8));
        } else {
            StandingsText.of(standings).forEach(printer::println);
        }
    }
}
