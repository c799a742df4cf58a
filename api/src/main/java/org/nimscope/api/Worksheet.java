package org.nimscope.api;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.List;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.Work;
import org.nimscope.words.Words;

/** A page of boards for a class, to print from a browser, with the answers on a page of their own. */
final class Worksheet {
    private static final int MOST_PIECES_DRAWN = 40;
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="%s">
            <meta charset="utf-8">
            <title>%s</title>
            <style>
              body { font: 11pt/1.35 Georgia, serif; max-width: 18cm; margin: 1cm auto; }
              h1 { font-size: 18pt; margin: 0 0 .2cm; }
              ol { display: grid; grid-template-columns: 1fr 1fr; gap: .35cm 1.2cm; padding-left: .9cm; }
              li { break-inside: avoid; }
              td { padding: 0 .15cm 0 0; vertical-align: top; }
              td:nth-child(2) { text-align: right; }
              td:last-child { font-size: 9pt; padding-top: 1pt; }
              li p { margin: .1cm 0 0; border-bottom: 1px solid #888; }
              section + section { break-before: page; margin-top: 1cm; }
            </style>
            <section>
            <h1>%s</h1>
            <p>%s ______________________________</p>
            <p>%s</p>
            <ol>
            %s</ol>
            </section>
            <section>
            <h1>%s</h1>
            <p>%s</p>
            <ol>
            %s</ol>
            </section>
            </html>
            """;

    private Worksheet() {}

    /** Returns the page, with an answer for each board. The title is the only text in it that is not our own. */
    static String html(Work work, List<String> answers, String remark) {
        StringBuilder questions = new StringBuilder();
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < answers.size(); i++) {
            Board board = work.boards().get(i);
            questions
                    .append("<li><table>")
                    .append(rows(BoardView.rowsOf(work.rules(), board)))
                    .append("</table><p>" + say("Move:") + "</p></li>\n");
            key.append("<li><b>" + board + ":</b> " + answers.get(i) + "</li>\n");
        }
        String heading = work.shownTitle().isEmpty()
                ? untitled(work)
                : work.shownTitle().replace("&", "&amp;").replace("<", "&lt;");
        String rules = RulesText.of(work.rules());
        return PAGE.formatted(
                Words.language(),
                heading,
                heading,
                say("Name:"),
                sentences(rules, say("It is your turn. Write a move that wins against best play, or write \"none\".")),
                questions,
                say("Answers: {title}", heading),
                sentences(rules, remark),
                key);
    }

    private static String untitled(Work work) {
        return work.rules() instanceof Rules ? say("Nim: find the winning move") : say("Find the winning move");
    }

    private static String rows(List<BoardView.Row> heaps) {
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < heaps.size(); i++) {
            long size = heaps.get(i).size();
            int pieces = size > MOST_PIECES_DRAWN ? 0 : (int) size;
            // Pieces go in fives, to be counted at a glance. Among pins, a space would pass for a gap.
            String drawn = heaps.get(i).look() == BoardView.Look.PINS
                    ? "&#9646; ".repeat(pieces)
                    : ("&#9679;".repeat(5) + " ").repeat(pieces / 5) + "&#9679;".repeat(pieces % 5);
            rows.append("<tr><td><b>" + Board.nameOf(i) + "</b><td>" + size + "<td>" + drawn);
        }
        return rows.toString();
    }
}
