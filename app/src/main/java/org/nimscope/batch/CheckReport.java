package org.nimscope.batch;

import java.util.List;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.tutor.Phrases;
import org.nimscope.verify.Flaw;
import org.nimscope.verify.Report;

/** What a check of a table found, in words and as JSON. */
public final class CheckReport {
    private CheckReport() {}

    public static JsonObject json(Rules rules, Report report) {
        JsonObject json = Json.object()
                .put("holds", report.holds())
                .put("result", report.holds() ? "proved" : report.flaw().isPresent() ? "flaw" : "sampled")
                .put("exhaustive", report.exhaustive())
                .put("boards", report.boards())
                .put("checkedInOrder", report.inOrder())
                .put("sampled", report.sampled());
        report.flaw()
                .ifPresent(flaw -> json.put("board", flaw.board().heaps())
                        .put("claimedLost", flaw.claimedLost())
                        .put("take", flaw.move().map(Move::take))
                        .put("reason", reason(rules, flaw)));
        return json;
    }

    public static List<String> sentences(Rules rules, Report report) {
        if (report.flaw().isPresent()) {
            String scope = report.exhaustive()
                    ? "It is the first wrong board in the table's order. Boards checked before it: "
                            + count(report.inOrder()) + "."
                    : "A sample found this, so the wrong verdict is on this board or on one that it can move to.";
            return List.of("Wrong. " + reason(rules, report.flaw().get()), scope);
        }
        if (report.exhaustive()) {
            return List.of("It holds. Every board was checked: " + count(report.boards())
                    + ". No move joins two of the lost boards, and every other board has a move onto one.");
        }
        String proved =
                report.inOrder() == 0 ? "" : " Proved right, from the first on: " + count(report.inOrder()) + ".";
        return List.of(
                "No flaw was found, but the boards were only sampled, and that is not a proof.",
                "Boards: " + count(report.boards()) + "." + proved + " Samples checked: " + count(report.sampled())
                        + ".");
    }

    private static String reason(Rules rules, Flaw flaw) {
        String board = Phrases.board(flaw.board());
        if (flaw.move().isPresent()) {
            return board + " is given as lost, but taking " + flaw.move().get() + " leaves "
                    + Phrases.board(rules.apply(flaw.board(), flaw.move().get())) + ", which is given as lost too.";
        }
        if (flaw.board().isEmpty()) {
            return flaw.claimedLost()
                    ? "The empty board is given as lost, but in misère play it is won."
                    : "The empty board is not given as lost, but it is; a list needs the line " + board + ".";
        }
        return board + " is not given as lost, but no move from it leaves a board that is.";
    }

    private static String count(long count) {
        return Phrases.count((double) count);
    }
}
