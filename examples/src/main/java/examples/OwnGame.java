package examples;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nimscope.advice.Tutor;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.rules.Board;
import org.nimscope.rules.Cut;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Sequence;
import org.nimscope.solver.Solver;

/** A game of your own: take at most half of a heap. Three methods give it values, verdicts, hints and opponents. */
public record OwnGame() implements HeapRule {
    @Override
    public String id() {
        return "at-most-half";
    }

    @Override
    public String description() {
        return "take at most half of it";
    }

    @Override
    public Stream<Cut> cuts(long heap) {
        return LongStream.rangeClosed(1, heap / 2).mapToObj(Cut::taking);
    }

    public static void main(String[] args) {
        Solver solver = new Solver();
        Sequence values = solver.sequence(new OwnGame(), 15, Budget.DEFAULT);
        System.out.println("Values: "
                + LongStream.range(0, values.size())
                        .map(values::valueOf)
                        .boxed()
                        .toList());

        HeapSum besideKayles = HeapSum.of(new OwnGame(), HeapGames.heapRule("kayles"));
        Game game = Game.of(besideKayles, Board.of(20, 9));
        System.out.println(besideKayles);
        new Tutor(solver).hints(besideKayles, game.board(), Budget.DEFAULT).forEach(System.out::println);

        Opponent computer = Level.PERFECT.opponent(solver, 1);
        while (!game.isOver()) {
            game = game.play(computer.reply(game).move());
        }
        System.out.println(game.winner().orElseThrow() + " wins, leaving " + game.board());
    }
}
