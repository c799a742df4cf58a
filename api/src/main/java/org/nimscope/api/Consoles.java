package org.nimscope.api;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nimscope.focal.Teletype;
import org.nimscope.notation.ConsoleLink;
import org.nimscope.play.Level;
import org.nimscope.rules.Board;
import org.nimscope.whirlwind.Console;
import org.nimscope.whirlwind.MachineMove;
import org.nimscope.whirlwind.ReadyGame;
import org.nimscope.whirlwind.Switches;

/** The two historic machines. */
public final class Consoles {
    private final Games games;

    Consoles(Games games) {
        this.games = games;
    }

    /**
     * The Whirlwind console after a press, and what the press did.
     *
     * @param mayRepeat whether another press at once could be meant, as it can only while groups are being filled
     */
    public record Pressed(ConsoleLink state, Console.Press press, String remark, boolean mayRepeat) {}

    /** The Teletype's paper, whether the FOCAL program has ended or is in a game, and help with its question. */
    public record Paper(String text, boolean stopped, boolean playing, String hint) {}

    /**
     * A ready game.
     *
     * @param presses the console, with its switches set, before each press that set the game up
     */
    public record SetUp(List<ConsoleLink> presses, ConsoleLink state) {}

    /** Presses Whirlwind's button, with the switches as they stand. What the typewriter types stays on its paper. */
    public Pressed press(ConsoleLink state) {
        Console.Press press = state.console().press(state.switches(), games.opponent(Level.PERFECT, 0));
        List<String> paper = new ArrayList<>(state.paper());
        press.typed().ifPresent(paper::add);
        // The machine's move is kept through the human's turn, and a winning one until the next game begins.
        boolean answersIt = state.console().step() == Console.Step.REMOVE;
        Optional<MachineMove> lastMove = answersIt ? state.lastMove() : press.move();
        Switches set = state.switches();
        String remark = answersIt && press.typed().isEmpty()
                ? say("You removed {amount} from group {group}.", set.amount(), Board.nameOf(set.left()))
                : press.remark();
        return new Pressed(
                new ConsoleLink(press.console(), set, paper, lastMove),
                press,
                remark,
                state.console().step() == Console.Step.FILL && press.console().step() == Console.Step.FILL);
    }

    /** Returns the machine's last move, until the human has begun to answer it. */
    public static String news(ConsoleLink state) {
        Console console = state.console();
        boolean isAnswered = console.step() == Console.Step.MACHINE || console.presses() > 0;
        return isAnswered ? "" : state.lastMove().map(MachineMove::describe).orElse("");
    }

    /** Sets a game up on fresh paper, by the presses that an operator would make. */
    public SetUp setUp(ReadyGame game, boolean tape) {
        ConsoleLink state = ConsoleLink.loaded(tape || game.needsTape());
        List<ConsoleLink> presses = new ArrayList<>();
        for (Switches switches : game.presses()) {
            ConsoleLink set = state.withSwitches(switches);
            presses.add(set);
            state = press(set).state();
        }
        return new SetUp(presses, state.withSwitches(game.firstRemoval()));
    }

    /** Returns whether reading the routine in afresh would throw away anything that the visitor has done. */
    public static boolean hasWorkAtStake(Console console) {
        return console.step() != Console.Step.READ_RULES && !ReadyGame.isUntouched(console);
    }

    /** Runs the FOCAL program. It is deterministic, so the keys struck so far are its whole state. */
    public Paper focal(String keys) {
        Teletype teletype = new Teletype();
        StringBuilder paper = new StringBuilder(Teletype.opening());
        for (int i = 0; i < keys.length(); i++) {
            paper.append(teletype.strike(keys.charAt(i)));
        }
        return new Paper(paper.toString(), teletype.hasStopped(), teletype.isPlaying(), teletype.hint());
    }
}
