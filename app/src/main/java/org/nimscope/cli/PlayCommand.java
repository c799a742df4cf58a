package org.nimscope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Engine;
import org.nimscope.api.GameSetup;
import org.nimscope.files.GameFile;
import org.nimscope.match.Match;
import org.nimscope.match.Ponderer;
import org.nimscope.match.Preset;
import org.nimscope.match.Seats;
import org.nimscope.notation.Heaps;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.terminal.GameSaver;
import org.nimscope.terminal.SeriesDialogue;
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
            "  nimscope play --game kayles 4 7 9",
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
    GameOptions gameOptions = new GameOptions();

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
    public int run(Invocation invocation) {
        checkCombination();
        Engine engine = new Engine(invocation.solver().memory(Ponderer.MEMORY).build());
        Match resumed = resume == null ? null : GameFile.load(resume).match();
        GameSetup setup = resumed == null ? setup() : GameSetup.of(resumed);
        Match start = resumed == null ? engine.games().start(setup, seed != null ? seed : Match.newSeed()) : resumed;
        GameSaver saver = new GameSaver(invocation.printer(), invocation.prompter());
        if (save != null && !saver.keep(start, save)) {
            throw new BadInputException(
                    save + " was left as it is; name another file, or use --resume to go on with it");
        }
        if (save == null && resume != null) {
            saver.follow(start, resume);
        }
        new SeriesDialogue(invocation.printer(), invocation.prompter(), engine, saver).play(start, setup);
        return 0;
    }

    private void checkCombination() {
        boolean describesComputer = level != null || opponent != null || first != null;
        if (resume != null
                && (describesComputer
                        || twoPlayers
                        || preset != null
                        || seed != null
                        || !heaps.isEmpty()
                        || gameOptions.given())) {
            throw new BadInputException(
                    "--resume takes the heaps, rules and players from its file; leave the other options out");
        }
        if (preset != null && !heaps.isEmpty()) {
            throw new BadInputException("a preset has its own heaps; give either --preset or heaps");
        }
        if (preset != null && !(gameOptions.rules() instanceof Rules)) {
            throw new BadInputException("a preset is a game of Nim; give either --preset or --game");
        }
        if (twoPlayers && describesComputer) {
            throw new BadInputException("--two-players has no computer; leave out --level, --opponent and --first");
        }
        if (opponent != null && (level != null || !List.of("1955", "1970").contains(opponent))) {
            throw new BadInputException("--opponent is 1955 or 1970, and takes the place of --level");
        }
    }

    private GameSetup setup() {
        Preset base = preset != null ? Preset.named(preset) : Preset.FOCAL;
        GameSetup.Deal deal = gameSeed -> {
            Game dealt = base.game(gameSeed);
            Ruleset rules = gameOptions.over(dealt.rules());
            return Game.of(rules, heaps.isEmpty() ? Preset.fitted(dealt.start(), rules) : Heaps.parse(heaps));
        };
        Level strength = opponent != null ? Level.named(opponent) : level != null ? Level.named(level) : Level.PERFECT;
        return new GameSetup(deal, strength, seats());
    }

    /** Returns null for the winning side, which is what a preset gives unless --first is there. */
    private @Nullable Seats seats() {
        if (twoPlayers) {
            return Seats.TWO_PLAYERS;
        }
        if (first == null && preset != null) {
            return null;
        }
        return first == First.COMPUTER ? Seats.COMPUTER_FIRST : Seats.HUMAN_FIRST;
    }
}
