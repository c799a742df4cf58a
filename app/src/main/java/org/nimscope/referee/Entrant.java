package org.nimscope.referee;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.Collectors;
import org.nimscope.play.Game;
import org.nimscope.rules.Move;
import org.nimscope.submission.Convention;
import org.nimscope.submission.Miss;
import org.nimscope.submission.Reply;
import org.nimscope.submission.StudentProgram;

/** A student's program as a player. It is run afresh for each move, as {@code grade} runs it. */
public final class Entrant implements Contestant {
    private final StudentProgram.Ready program;
    private final Convention convention;
    private final Program.Limits limits;

    private Entrant(StudentProgram.Ready program, Convention convention, Program.Limits limits) {
        this.program = program;
        this.convention = convention;
        this.limits = limits;
    }

    /** With no convention the program speaks the referee's own lines. One that cannot be run forfeits every game. */
    public static Contestant of(StudentProgram program, Optional<Convention> convention, Program.Limits limits) {
        if (program instanceof StudentProgram.Unfit unfit) {
            return new Absent(unfit);
        }
        StudentProgram.Ready ready = (StudentProgram.Ready) program;
        return convention.isPresent()
                ? new Entrant(ready, convention.get(), limits)
                : new Program(ready.student(), ready::start, limits);
    }

    @Override
    public String name() {
        return program.student();
    }

    @Override
    public Move move(Game game, long seed) throws Forfeit, IOException, InterruptedException {
        Reply reply = program.ask(game.board(), limits.moveTime(), limits.stopped());
        try {
            return reply.answer(convention, game.ruleset()).move();
        } catch (Miss miss) {
            Forfeit.Kind kind = switch (miss.failure()) {
                case TOO_SLOW -> Forfeit.Kind.LATE;
                case CRASH, NO_FUNCTION, TOO_MUCH_MEMORY -> Forfeit.Kind.CRASH;
                case TOO_MUCH_OUTPUT -> Forfeit.Kind.OUTPUT;
                default -> Forfeit.Kind.ILLEGAL;
            };
            throw new Forfeit(kind, miss.sentence()).withErrors(reply.errors());
        }
    }

    private record Absent(StudentProgram.Unfit program) implements Contestant {
        @Override
        public String name() {
            return program.student();
        }

        @Override
        public Move move(Game game, long seed) throws Forfeit {
            // The result shows the end of the errors, but a compiler's first is the one to mend.
            throw new Forfeit(Forfeit.Kind.CRASH, program.reason())
                    .withErrors(program.errors()
                            .lines()
                            .limit(StandingsText.SHOWN_ERROR_LINES)
                            .collect(Collectors.joining("\n")));
        }
    }
}
