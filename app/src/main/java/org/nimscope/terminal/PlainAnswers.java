package org.nimscope.terminal;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Solution;
import org.nimscope.batch.AnswerWriter;
import org.nimscope.batch.GivenMove;
import org.nimscope.rules.Move;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Values;
import org.nimscope.solver.Verdict;
import org.nimscope.solver.WinningMoves;
import org.nimscope.tutor.Phrases;
import org.nimscope.words.UserText;

/** Answers in words: a few lines for a board by itself, one line for each board of a file. */
public record PlainAnswers(Printer printer, boolean oneLine) implements AnswerWriter {
    @Override
    public void write(Solution answer, Map<String, String> labels, @Nullable GivenMove given) {
        Verdict verdict = answer.verdict();
        if (oneLine) {
            printer.println(
                    prefix(labels) + Phrases.board(answer.board()) + ": " + inOneLine(verdict) + valuesInBrief(answer));
        } else {
            inFull(answer);
            valuesInFull(answer);
        }
        if (given != null) {
            printer.println("  the given move: " + given.text()
                    + given.better().map(move -> "; better is to take " + move).orElse(""));
        }
        if (answer.all() != null && !answer.all().moves().isEmpty()) {
            printer.println(movesHeading(answer.all(), answer.winningMoveCount()));
            answer.all().moves().forEach(move -> printer.println("  take " + move));
        }
        if (answer.explanation() != null) {
            printer.println("");
            new Drawing(printer).explanation(answer.explanation());
        }
    }

    private static String movesHeading(WinningMoves listed, @Nullable BigInteger count) {
        if (listed.complete()) {
            return "All winning moves (" + listed.moves().size() + "):";
        }
        return count == null
                ? "Winning moves (there may be more):"
                : "Winning moves (" + listed.moves().size() + " of " + withThousands(count) + "):";
    }

    private static String valuesInBrief(Solution answer) {
        Values values = answer.values();
        if (values == null) {
            return "";
        }
        return values.grundy().map(grundy -> ", Grundy value " + grundy).orElse("")
                + values.remoteness()
                        .map(remoteness -> ", remoteness " + remoteness)
                        .orElse("")
                + (values.obstacle().isPresent() ? ". " + answer.valuesReason() : "");
    }

    private void valuesInFull(Solution answer) {
        Values values = answer.values();
        if (values == null) {
            return;
        }
        values.grundy().ifPresent(grundy -> printer.say("Grundy value: " + withThousands(grundy) + "."));
        if (answer.rules().misere()) {
            printer.say("A Grundy value is given for normal play only.");
        }
        values.remoteness()
                .ifPresent(moves -> printer.say("Remoteness: " + withThousands(moves)
                        + " (the moves left, if the winner hurries and the loser delays)."));
        values.obstacle()
                .ifPresent(obstacle -> printer.say(
                        answer.valuesReason() + (obstacle == Verdict.Obstacle.TIME ? " See --time-limit." : "")));
    }

    private static String withThousands(BigInteger number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    private static String prefix(Map<String, String> labels) {
        return labels.isEmpty()
                ? ""
                : "[" + UserText.printable(String.join(" ", labels.values())).strip() + "] ";
    }

    private static String inOneLine(Verdict verdict) {
        return switch (verdict.outcome()) {
            case WIN ->
                (verdict.move().isPresent() ? "win, take " + verdict.move().get() : "win") + " ("
                        + Phrases.method(verdict) + ")";
            case LOSS -> "loss (" + Phrases.method(verdict) + ")";
            case UNKNOWN -> "unknown; a guess is to take " + verdict.move().orElseThrow();
        };
    }

    private void inFull(Solution answer) {
        Verdict verdict = answer.verdict();
        String board = Phrases.board(answer.board());
        if (verdict instanceof Verdict.Unknown unknown) {
            printer.say(board + " is unknown: nothing proves who wins.");
            printer.say("A guess, not a proof: take " + unknown.guess() + ".");
            if (answer.explanation() == null) {
                printer.say(answer.reason().orElseThrow()
                        + (unknown.obstacle() == Verdict.Obstacle.TIME ? " See --time-limit." : ""));
            }
            return;
        }
        boolean won = verdict.outcome() == Outcome.WIN;
        printer.say(board + " is " + (won ? "won" : "lost") + " for the player to move.");
        if (verdict.move().isEmpty()) {
            printer.say(
                    answer.board().isEmpty()
                            ? "The board is empty, so the game is over."
                            : "No move is left, so the game is over.");
            return;
        }
        Move move = verdict.move().get();
        printer.say(
                won
                        ? "Take " + move + ", leaving " + Phrases.board(answer.after(move)) + "."
                        : "No move wins against best play. To play on, take " + move + ".");
        printer.say("Proved by " + Phrases.method(verdict) + ".");
    }
}
