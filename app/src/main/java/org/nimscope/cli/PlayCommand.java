package org.nimscope.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimscope.formats.GameRecord;
import org.nimscope.formats.Heaps;
import org.nimscope.match.Match;
import org.nimscope.match.Ponderer;
import org.nimscope.match.Preset;
import org.nimscope.match.Seats;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.rules.BadInputException;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description = "Play against the computer or a friend.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope play --level easy",
            "  nimscope play --preset marienbad",
            "  nimscope play --max-take 3 --max-heaps 2 5 7 9 11",
            "  nimscope play --save game.json",
            "  nimscope play --resume game.json"
        })
final class PlayCommand implements Task {
    enum First {
        YOU,
        COMPUTER;

        /** As users type it, and as completion offers it. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(paramLabel = "HEAP", description = "Up to 26 heaps of up to 999 (default: 5 6 7).")
    List<String> heaps = new ArrayList<>();

    @Mixin
    RuleOptions ruleOptions = new RuleOptions();

    @Option(
            names = "--preset",
            paramLabel = "NAME",
            completionCandidates = Completion.Presets.class,
            description = "1970, marienbad, twenty-one or 1955. You get the winning side where it is known.")
    @Nullable
    String preset;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            completionCandidates = Completion.Levels.class,
            description = "easy, medium, hard or perfect (the default).")
    @Nullable
    String level;

    @Option(
            names = "--opponent",
            paramLabel = "YEAR",
            completionCandidates = Completion.Years.class,
            description = "1955 plays the residue rule; 1970 plays the FOCAL program's moves.")
    @Nullable
    String opponent;

    @Option(names = "--first", paramLabel = "WHO", description = "Who moves first: you or computer.")
    @Nullable
    First first;

    @Option(names = "--two-players", description = "Play a friend at the same keyboard.")
    boolean twoPlayers;

    @Option(names = "--seed", paramLabel = "S", description = "Repeat the same random board and chance moves.")
    @Nullable
    Long seed;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the game after every move.")
    @Nullable
    Path save;

    @Option(names = "--resume", paramLabel = "FILE", description = "Go on with a saved game, and keep saving it there.")
    @Nullable
    Path resume;

    @Override
    public int run(Session session) {
        checkCombination();
        Solver solver = session.solver().memory(Ponderer.MEMORY).build();
        Match match =
                resume != null ? GameRecord.load(resume) : newMatch(solver, seed != null ? seed : Match.newSeed());
        Saver saver = new Saver(session);
        if (save != null && !saver.keep(match, save)) {
            throw new BadInputException(
                    save + " was left as it is; name another file, or use --resume to go on with it");
        }
        if (save == null && resume != null) {
            saver.follow(match, resume);
        }
        while (true) {
            Optional<Match> finished = new Sitting(session, solver, saver, match).play();
            if (finished.isEmpty() || !wantsAnother(session, solver, saver, finished.get())) {
                return 0;
            }
            saver.stop();
            match = resume != null
                    ? Match.of(match.game().upTo(0), match.seats(), match.level(), match.seed() + 1)
                    : newMatch(solver, match.seed() + 1);
        }
    }

    private static boolean wantsAnother(Session session, Solver solver, Saver saver, Match match) {
        while (true) {
            String line = session.ask("Play again? (yes, no, review, save FILE) ");
            Typed typed = Typed.of(line == null ? "no" : line);
            switch (typed.word()) {
                case "y", "yes", "again" -> {
                    return true;
                }
                case "n", "no", "q", "quit", "exit" -> {
                    return false;
                }
                case "r", "review" -> new ReviewDialogue(session, solver, match).run(Duration.ofSeconds(5));
                case "save" -> saver.command(match, typed.rest());
                default -> session.say("Type yes for another game, review to go over this one, or no to leave.");
            }
        }
    }

    private void checkCombination() {
        boolean describesComputer = level != null || opponent != null || first != null;
        if (resume != null
                && (describesComputer
                        || twoPlayers
                        || preset != null
                        || seed != null
                        || !heaps.isEmpty()
                        || ruleOptions.given())) {
            throw new BadInputException(
                    "--resume takes the heaps, rules and players from its file; leave the other options out");
        }
        if (preset != null && !heaps.isEmpty()) {
            throw new BadInputException("a preset has its own heaps; give either --preset or heaps");
        }
        if (twoPlayers && describesComputer) {
            throw new BadInputException("--two-players has no computer; leave out --level, --opponent and --first");
        }
        if (opponent != null && (level != null || !List.of("1955", "1970").contains(opponent))) {
            throw new BadInputException("--opponent is 1955 or 1970, and takes the place of --level");
        }
    }

    private Match newMatch(Solver solver, long gameSeed) {
        Game base = preset != null ? Preset.named(preset).game(gameSeed) : Preset.FOCAL.game(gameSeed);
        Game game = Game.of(ruleOptions.over(base.rules()), heaps.isEmpty() ? base.start() : Heaps.parse(heaps));
        Level strength = opponent != null ? Level.named(opponent) : level != null ? Level.named(level) : Level.PERFECT;
        Seats seats;
        if (twoPlayers) {
            seats = Seats.TWO_PLAYERS;
        } else if (first == null && preset != null) {
            seats = Preset.winningSeats(solver, game, Budget.of(Duration.ofSeconds(1)));
        } else {
            seats = first == First.COMPUTER ? Seats.COMPUTER_FIRST : Seats.HUMAN_FIRST;
        }
        return Match.of(game, seats, strength, gameSeed);
    }
}
