package org.nimscope.notation;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimscope.whirlwind.Console;
import org.nimscope.whirlwind.Counters;
import org.nimscope.whirlwind.Limits;
import org.nimscope.whirlwind.MachineMove;
import org.nimscope.whirlwind.MachineMove.Grounds;
import org.nimscope.whirlwind.Switches;

/**
 * The 1955 console, its switches, the end of its paper and the machine's last move, as the part of a page's address
 * after the {@code #}. Version 1 had no last move.
 */
public record ConsoleLink(Console console, Switches switches, List<String> paper, Optional<MachineMove> lastMove) {
    private static final int VERSION = 2;
    private static final int PAPER_LINES = 6;
    private static final List<String> NAMES = List.of(
            "tape", "step", "n", "m", "groups", "presses", "reduced", "opening", "ff2", "ff3", "left", "right", "paper",
            "last", "grounds");

    /** Links hold indexes into these three lists, so their order is part of the format. */
    private static final List<Console.Step> STEPS =
            List.of(Console.Step.READ_RULES, Console.Step.FILL, Console.Step.REMOVE, Console.Step.MACHINE);

    private static final List<String> LINES = List.of(Console.WRONG_MOVE, Console.MACHINE_WON, Console.HUMAN_WON);

    private static final List<Grounds> GROUNDS = List.of(Grounds.GUESS, Grounds.PROOF, Grounds.TAPE);

    public ConsoleLink {
        paper = List.copyOf(paper.subList(Math.max(0, paper.size() - PAPER_LINES), paper.size()));
    }

    /** Returns the console as a visitor first finds it. */
    public static ConsoleLink loaded(boolean tape) {
        return new ConsoleLink(Console.loaded(tape), Switches.CLEAR, List.of(), Optional.empty());
    }

    /** Reads the routine in afresh, which moves no switch and leaves the paper in the typewriter. */
    public ConsoleLink reloaded(boolean tape) {
        return new ConsoleLink(Console.loaded(tape), switches, paper, Optional.empty());
    }

    /** Returns the paper's last line, if it ended a game. */
    public Optional<String> result() {
        return paper.stream().reduce((earlier, later) -> later).filter(line -> !line.equals(Console.WRONG_MOVE));
    }

    public ConsoleLink withSwitches(Switches set) {
        return new ConsoleLink(console, set, paper, lastMove);
    }

    public static ConsoleLink read(String link) {
        LinkParts parts = new LinkParts(Links.partsIn(link), VERSION, NAMES);
        Console console = new Console(
                parts.flag("tape"),
                new Limits(parts.integer("n", 0), parts.integer("m", 0)),
                Heaps.parse(parts.list("groups")),
                new Counters(
                        parts.choice("step", STEPS),
                        parts.integer("presses", 0),
                        parts.integer("reduced", 0),
                        parts.flag("opening")));
        String paper = parts.text("paper", "");
        if (!paper.matches("[012]*")) {
            throw LinkParts.damaged("paper");
        }
        return new ConsoleLink(
                console,
                new Switches(
                        parts.integer("ff2", 0),
                        parts.integer("ff3", 0),
                        parts.integer("left", 0),
                        parts.integer("right", 0)),
                paper.chars().mapToObj(line -> LINES.get(line - '0')).toList(),
                lastMove(parts));
    }

    private static Optional<MachineMove> lastMove(LinkParts parts) {
        List<String> taken = parts.list("last");
        if (taken.isEmpty()) {
            return Optional.empty();
        }
        if (taken.size() != Console.GROUPS || !taken.stream().allMatch(pieces -> pieces.matches("-?[0-9]{1,5}"))) {
            throw LinkParts.damaged("last");
        }
        return Optional.of(
                new MachineMove(taken.stream().map(Long::valueOf).toList(), parts.choice("grounds", GROUNDS)));
    }

    public String write() {
        List<Object> values = List.of(
                console.tape() ? 1 : 0,
                STEPS.indexOf(console.step()),
                console.n(),
                console.m(),
                console.groups().toString().replace(' ', ','),
                console.presses(),
                console.reduced(),
                console.opening() ? 1 : 0,
                switches.ff2(),
                switches.ff3(),
                switches.left(),
                switches.right(),
                paper.stream().map(line -> String.valueOf(LINES.indexOf(line))).collect(Collectors.joining()),
                lastMove.map(move -> move.taken().stream().map(String::valueOf).collect(Collectors.joining(",")))
                        .orElse(""),
                lastMove.map(move -> GROUNDS.indexOf(move.grounds())).orElse(0));
        return IntStream.range(0, NAMES.size())
                .mapToObj(i -> "&" + NAMES.get(i) + "=" + values.get(i))
                .collect(Collectors.joining("", "v=" + VERSION, ""));
    }
}
