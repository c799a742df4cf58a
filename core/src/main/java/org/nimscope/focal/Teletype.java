package org.nimscope.focal;

import static org.nimscope.words.Words.say;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Solver;

/** Kenneth McCord's 1970 game, with its own prompts and messages. Every method returns what is typed on the paper. */
public final class Teletype {
    private static final Board START = Board.of(5, 6, 7);
    private static final BigDecimal YES = new BigDecimal("25E19");
    private static final String FOLLOW_DIRECTIONS = "\nFOLLOW DIRECTIONS ";

    private enum Question {
        WHO_FIRST("\nTO GO FIRST TYPE 1, OTHERWISE TYPE 0 :"),
        COLUMN("\nTYPE 1, 2, OR 3 FOR THE COLUMN:"),
        COINS("\nTYPE THE NUMBER OF COINS YOU WISH TO REMOVE:"),
        AGAIN("\n\n PLAY AGAIN? :"),
        NONE("");

        final String prompt;

        Question(String prompt) {
            this.prompt = prompt;
        }
    }

    private final Opponent machine = Level.FOCAL.opponent(Solver.withoutThreadsOrFiles(0), 0);
    private Question question = Question.WHO_FIRST;
    private TypedNumber answer = new TypedNumber();
    private Game game = Game.of(Rules.PLAIN, START);
    private BigDecimal column = BigDecimal.ZERO;

    /** Returns what is on the paper before the first key. */
    public static String opening() {
        return Question.WHO_FIRST.prompt;
    }

    public boolean hasStopped() {
        return question == Question.NONE;
    }

    /** Returns whether a game has begun and not yet ended. */
    public boolean isPlaying() {
        return question == Question.COLUMN || question == Question.COINS;
    }

    /** Returns help with the present question, in words that the original did not have. */
    public String hint() {
        return switch (question) {
            case WHO_FIRST -> say("Answer 1 to go first, or 0 to let the machine begin. Return alone counts as 0.");
            case COLUMN -> say("Which column will you take from: 1, 2 or 3?");
            case COINS -> say("How many coins will you take from that column?");
            case AGAIN -> say("Only YES plays again. Any other answer stops the program.");
            case NONE -> say("The * means that the program has stopped. Return runs it again.");
        };
    }

    /** Strikes a key, RETURN being a line feed. Returns its echo, in capitals, and whatever the program then types. */
    public String strike(char typed) {
        if (hasStopped()) {
            return "";
        }
        char key = typed >= 'a' && typed <= 'z' ? (char) (typed - 'a' + 'A') : typed;
        String echo = key == '\n' || key == '\t' || (key >= ' ' && key <= '~') ? String.valueOf(key) : "?";
        if (key == '_') {
            answer = new TypedNumber();
            return echo;
        }
        if (answer.accept(key)) {
            return echo;
        }
        BigDecimal value = answer.value();
        answer = new TypedNumber();
        return echo + respond(value);
    }

    private String respond(BigDecimal value) {
        return switch (question) {
            case WHO_FIRST -> begin(value);
            case COLUMN -> {
                column = value;
                yield ask(Question.COINS);
            }
            case COINS -> remove(value);
            case AGAIN, NONE -> ask(value.compareTo(YES) == 0 ? Question.WHO_FIRST : Question.NONE);
        };
    }

    private String begin(BigDecimal choice) {
        game = Game.of(Rules.PLAIN, START);
        if (choice.signum() < 0 || choice.compareTo(BigDecimal.ONE) > 0) {
            return FOLLOW_DIRECTIONS + ask(Question.WHO_FIRST);
        }
        if (!isWhole(choice)) {
            return "\nHELP HELP " + ask(Question.NONE);
        }
        return choice.signum() == 0 ? machineMoves() : showBoard();
    }

    private String remove(BigDecimal coins) {
        if (coins.signum() <= 0 || !isWhole(coins)) {
            return "\nILLEGAL MOVE " + ask(Question.COLUMN);
        }
        if (column.signum() <= 0 || column.compareTo(BigDecimal.valueOf(START.size())) > 0 || !isWhole(column)) {
            return FOLLOW_DIRECTIONS + ask(Question.COLUMN);
        }
        int heap = column.intValue() - 1;
        long held = game.board().heap(heap);
        if (coins.compareTo(BigDecimal.valueOf(held)) > 0) {
            return "\nONLY" + number(held) + " COIN(S) IN COLUMN" + number(heap + 1L) + ask(Question.COLUMN);
        }
        game = game.play(Move.single(game.board(), heap, coins.longValue()));
        return machineMoves();
    }

    /** The human never takes the last coin: the machine clears a lone column, and concedes before a lone coin. */
    private String machineMoves() {
        game = game.play(machine.reply(game).move());
        long coins = Arrays.stream(game.board().heaps()).sum();
        if (coins > 1) {
            return showBoard();
        }
        return (coins == 0 ? "\n\n I WIN \n\n" : "\n\nYOU WIN, LUCKY\n\n") + ask(Question.AGAIN);
    }

    private String showBoard() {
        String columns =
                Arrays.stream(game.board().heaps()).mapToObj(Teletype::number).collect(Collectors.joining(" "));
        return "\n COL 1  COL 2  COL 3\n" + columns + ask(Question.COLUMN);
    }

    private String ask(Question next) {
        question = next;
        return next.prompt;
    }

    private static String number(long digit) {
        return "     " + digit;
    }

    private static boolean isWhole(BigDecimal value) {
        return value.stripTrailingZeros().scale() <= 0;
    }
}
