package org.nimscope.api;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.Optional;
import org.nimscope.match.FamilyGame;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.Words;

/** The rules for someone who sees the board drawn: with the game's name if it has one, and in pins where it has pins. */
public final class RulesText {
    private RulesText() {}

    /** Returns all of them. */
    public static String of(Ruleset rules) {
        if (rules instanceof HeapSum sum && !sum.isMixed()) {
            HeapRule rule = sum.heapRules().get(0);
            Optional<String> inPins = inPins(rule);
            if (inPins.isPresent()) {
                return sentences(inPins.get(), Ruleset.whoWins(rules.misere()));
            }
        }
        return sentences(
                FamilyGame.withId(rules.id())
                        .map(game -> Words.ended(game.title()))
                        .orElse(""),
                rules.toString());
    }

    /** Returns those that go above the board, which leave out what each row says of itself. */
    public static String aboveTheRows(Ruleset rules) {
        return rules instanceof HeapSum sum && sum.isMixed()
                ? sentences(say("A move changes one heap, by that heap's own rule."), Ruleset.whoWins(rules.misere()))
                : of(rules);
    }

    static String ofOneRow(HeapRule rule) {
        return inPins(rule).orElseGet(() -> Words.ended(rule.description()));
    }

    private static Optional<String> inPins(HeapRule rule) {
        return FamilyGame.withId(rule.id())
                .filter(game -> BoardView.lookOf(rule) == BoardView.Look.PINS)
                .map(game -> sentences(Words.ended(game.title()), game.summary()));
    }
}
