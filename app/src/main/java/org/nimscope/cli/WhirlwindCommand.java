package org.nimscope.cli;

import java.util.Optional;
import java.util.function.Supplier;
import org.nimscope.match.Ponderer;
import org.nimscope.play.Level;
import org.nimscope.rules.BadInputException;
import org.nimscope.solver.Solver;
import org.nimscope.whirlwind.Console;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "whirlwind",
        description = "Work the console of MIT's 1955 generalized Nim routine.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope whirlwind",
            "  nimscope whirlwind --tape",
            "  echo 'ff2=3 ff3=2 press right=0207 press' | nimscope whirlwind"
        })
final class WhirlwindCommand implements Task {
    @Option(names = "--tape", description = "Play the recovered 1955 tape, faults and all, instead of our engine.")
    boolean tape;

    @Override
    public int run(Session session) {
        Solver solver = session.solver().memory(Ponderer.MEMORY).build();
        Operator operator = new Operator(session, Level.PERFECT.opponent(solver, 0), Console.loaded(tape));
        boolean interactive = session.isInteractive();
        Supplier<Optional<String>> nextLine =
                () -> Optional.ofNullable(interactive ? session.ask("> ") : session.readPiped());
        if (interactive) {
            operator.introduce();
        }
        boolean slipped = false;
        while (true) {
            if (interactive) {
                operator.draw();
            }
            Optional<String> line = operator.console()
                    .game()
                    .map(game -> Ponderer.during(solver, game, nextLine))
                    .orElseGet(nextLine);
            try {
                if (line.isEmpty() || !operator.carryOut(line.get())) {
                    return slipped && !interactive ? Main.BAD_INPUT : 0;
                }
            } catch (BadInputException slip) {
                operator.tell(slip.getMessage() + "; the rest of the line was skipped");
                slipped = true;
            }
        }
    }
}
