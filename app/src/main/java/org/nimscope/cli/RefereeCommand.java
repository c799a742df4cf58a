package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Engine;
import org.nimscope.chance.Dice;
import org.nimscope.files.FileErrors;
import org.nimscope.files.GameFile;
import org.nimscope.match.Match;
import org.nimscope.match.Seats;
import org.nimscope.notation.Heaps;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.referee.Contestant;
import org.nimscope.referee.Program;
import org.nimscope.referee.Standings;
import org.nimscope.referee.StandingsText;
import org.nimscope.referee.Tournament;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Solver;
import org.nimscope.terminal.Printer;
import org.nimscope.terminal.StopRequest;
import org.nimscope.terminal.TableBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "referee",
        description = "Let Nim programs play each other or our levels, and mark every move.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope referee --player \"python3 bot.py\" --player perfect 3 4 5 6",
            "  nimscope referee --games 100 --seed 7 --csv --player ./one --player ./two",
            "",
            "Each turn a program reads one line, such as",
            "  {\"heaps\":[3,4,5],\"maxTake\":null,\"maxHeaps\":1,\"misere\":false}",
            "and prints one, such as [2,0,0] or A2. With --game it reads, for instance,",
            "  {\"heaps\":[3,4,5],\"game\":\"kayles\",\"misere\":false}",
            "and may also print the board that it leaves: {\"leaves\":[3,4,3,1]}"
        })
final class RefereeCommand implements Task {
    private static final int USUAL_GAMES = 20;
    private static final int MOST_GAMES = 1_000_000;

    /** Outside Nim a dealt start may have no move, and is passed over. */
    private static final int MOST_DEALT_IN_VAIN = 10_000;

    @Parameters(paramLabel = "HEAP", description = "The start of every game (default: starts are dealt).")
    List<String> heaps = new ArrayList<>();

    @Option(
            names = "--player",
            paramLabel = "P",
            description = "A level, or a command, which runs with your rights and no shell. Give two or more.")
    List<String> players = new ArrayList<>();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games for each pair (default: 20, or two for each of a file's boards).")
    @Nullable
    Integer games;

    @Option(names = "--seed", paramLabel = "S", description = "Repeat the dealt starts and the levels' chance moves.")
    long seed = Match.newSeed();

    @Option(names = "--heaps", paramLabel = "N", description = "Deal starts of N heaps (default: 4).")
    @Nullable
    Integer heapCount;

    @Option(names = "--largest", paramLabel = "N", description = "Deal heaps of 1 to N (default: 12).")
    @Nullable
    Integer largest;

    @Option(names = "--file", paramLabel = "F", description = "Take the starts from a board file.")
    @Nullable
    Path file;

    @Mixin
    FileOptions fileOptions = new FileOptions();

    @Option(names = "--move-time", paramLabel = "SECONDS", description = "A program's time for a move (default: 1).")
    double moveTime = 1;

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
    public int run(Invocation invocation) throws IOException {
        checkCombination();
        Tournament.Terms terms = terms(invocation);
        Solver solver = invocation.solver().build();
        try (StopRequest stop = new StopRequest();
                TableBar bar = new TableBar(invocation.surroundings(), "Games")) {
            Program.Limits limits = new Program.Limits(
                    Seconds.toDuration("--move-time", moveTime),
                    Seconds.toDuration("--start-time", startTime),
                    stop::isMade);
            Tournament tournament = new Tournament(
                    players.stream()
                            .map(player -> contestant(player, solver, limits))
                            .toList(),
                    terms,
                    new Engine(solver).boards());
            prepareFolder();
            String name = "%0" + String.valueOf(tournament.gamesInAll()).length() + "d-%dv%d.json";
            Standings standings = tournament.play(stop::isMade, game -> {
                bar.report(game.number(), tournament.gamesInAll());
                if (save != null) {
                    GameFile.save(
                            game.match(),
                            save.resolve(String.format(Locale.ROOT, name, game.number(), game.first(), game.second())));
                }
            });
            print(invocation.printer(), standings);
            return stop.status();
        }
    }

    private void checkCombination() {
        if (players.size() < 2) {
            throw new BadInputException("give two or more players, as in --player \"python3 bot.py\" --player perfect");
        }
        if (json && csv) {
            throw new BadInputException("--csv cannot be combined with --json; choose one");
        }
        if (Stream.of(!heaps.isEmpty(), file != null, heapCount != null || largest != null)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new BadInputException("give heaps, or --file, or --heaps and --largest to deal; choose one");
        }
        if (games != null && (games < 1 || games > MOST_GAMES)) {
            throw new BadInputException("--games takes 1 to 1,000,000, not " + games);
        }
        fileOptions.check(file);
    }

    private Tournament.Terms terms(Invocation invocation) throws IOException {
        Ruleset rules = gameOptions.rules();
        List<Board> starts = starts(invocation, rules);
        // A start has to be one that a record can hold.
        starts.forEach(start -> Match.of(Game.of(rules, start), Seats.TWO_PLAYERS, Level.PERFECT, seed));
        int count = games != null ? games : file != null ? 2 * starts.size() : USUAL_GAMES;
        return new Tournament.Terms(rules, starts, count, seed, Seconds.toDuration(timeLimit));
    }

    private List<Board> starts(Invocation invocation, Ruleset rules) throws IOException {
        // Each start serves two games.
        int needed = (Objects.requireNonNullElse(games, USUAL_GAMES) + 1) / 2;
        if (file == null) {
            return heaps.isEmpty() ? deal(rules, needed) : List.of(Heaps.parse(heaps));
        }
        try (BoardList list = new BoardList(invocation, file, fileOptions, rules)) {
            return games != null ? list.first(needed) : list.all(MOST_GAMES / 2, "--games");
        }
    }

    private List<Board> deal(Ruleset rules, int count) {
        int size = Objects.requireNonNullElse(heapCount, rules.startingHeaps().orElse(4));
        int most = Objects.requireNonNullElse(largest, 12);
        if (size < 1 || size > Match.MOST_HEAPS || most < 1 || most > Match.LARGEST_HEAP) {
            throw new BadInputException("--heaps takes 1 to 26, and --largest 1 to 999");
        }
        Dice dice = Dice.splitMix(seed);
        List<Board> starts = Stream.generate(() -> Board.of(dice.longs(size, 1, most)))
                .limit((long) count + MOST_DEALT_IN_VAIN)
                .filter(start -> !rules.isOver(start))
                .limit(count)
                .toList();
        if (starts.isEmpty()) {
            throw new BadInputException(
                    "heaps of up to " + most + " have no move in this game; raise --largest, or give the heaps");
        }
        return starts;
    }

    private Contestant contestant(String player, Solver solver, Program.Limits limits) {
        for (Level level : Level.values()) {
            if (level.label().equalsIgnoreCase(player)) {
                level.check(gameOptions.rules());
                return Contestant.of(level, solver);
            }
        }
        return new Program(player, limits);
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
