package org.nimscope.api;

import static org.nimscope.words.Words.ended;
import static org.nimscope.words.Words.listed;
import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.tutor.LossMap;
import org.nimscope.tutor.MapChoice;
import org.nimscope.tutor.ValueMap;

/** A map, in words and for a spreadsheet. */
public record MapView(Ruleset rules, Board board, int across, int up, LossMap map) {
    /** Returns why no game can start from a map's chosen square, if none can. */
    public static Optional<String> whyNoGame(MapChoice choice) {
        if (choice.board().isEmpty()) {
            return Optional.of(say("No piece is left to play with."));
        }
        return choice.rules().isOver(choice.board()) ? Optional.of(say("No move is left.")) : Optional.empty();
    }

    private boolean hasResidueRule() {
        return rules instanceof Rules;
    }

    public long unproved() {
        return count(cell -> cell.outcome() == Outcome.UNKNOWN);
    }

    /** Says what the heaps hold that are on neither axis. */
    public String fixedHeaps() {
        List<String> fixed = IntStream.range(0, board.size())
                .filter(heap -> heap != across && heap != up)
                .mapToObj(heap -> say("{heap} is {size}", Board.nameOf(heap), board.heap(heap)))
                .toList();
        return fixed.isEmpty() ? "" : ended(listed(fixed));
    }

    public String summary() {
        long boards = count(cell -> true);
        long lost = count(cell -> cell.outcome() == Outcome.LOSS);
        long wrong = count(LossMap.Cell::residueRuleWrong);
        if (unproved() == boards) {
            return say("None of these {boards} boards was proved in time, so the map shows nothing.", boards);
        }
        if (!hasResidueRule()) {
            return unproved() == 0
                    ? say("All {boards} boards are proved. Lost: {lost}.", boards, lost)
                    : say(
                            "Proved: {proved} of {boards} boards. Lost among those: {lost}.",
                            boards - unproved(),
                            boards,
                            lost);
        }
        return unproved() == 0
                ? say(
                        "All {boards} boards are proved. Lost: {lost}. The residue rule is wrong on {wrong}.",
                        boards,
                        lost,
                        wrong)
                : say(
                        "Proved: {proved} of {boards} boards. Lost among those: {lost}. The residue rule is wrong on {wrong} of those.",
                        boards - unproved(),
                        boards,
                        lost,
                        wrong);
    }

    /** Returns a row for each square. Every cell is a number or a fixed word, and {@code solve --file} reads it. */
    public String csv(Optional<ValueMap.Shade> shade, Optional<ValueMap> values) {
        String names = IntStream.range(0, board.size()).mapToObj(Board::nameOf).collect(Collectors.joining(","));
        String valueHeading = shade.map(each -> "," + each.label()).orElse("");
        StringBuilder csv =
                new StringBuilder(names + ",outcome" + (hasResidueRule() ? ",residue rule" : "") + valueHeading + "\n");

        for (int y = 0; y < map.rows().size(); y++) {
            for (int x = 0; x < map.rows().size(); x++) {

                LossMap.Cell cell = map.rows().get(y).get(x);
                String rule = cell.outcome() == Outcome.UNKNOWN ? "" : cell.residueRuleWrong() ? "wrong" : "right";
                String sizes =
                        LossMap.square(board, across, up, x, y).toString().replace(' ', ',');
                csv.append(sizes)
                        .append(',')
                        .append(Solution.nameOf(cell.outcome()))
                        .append(hasResidueRule() ? "," + rule : "");
                if (values.isPresent()) {
                    long value = values.get().rows().get(y)[x];
                    csv.append(',').append(value == ValueMap.UNKNOWN ? "" : value);
                }
                csv.append('\n');
            }
        }
        return csv.toString();
    }

    private long count(Predicate<LossMap.Cell> wanted) {
        return map.rows().stream().flatMap(List::stream).filter(wanted).count();
    }
}
