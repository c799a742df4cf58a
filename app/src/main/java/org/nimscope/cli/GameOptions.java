package org.nimscope.cli;

import java.util.ArrayList;
import java.util.List;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The rule flags, for a command that plays every game. */
final class GameOptions {
    static final String GAMES =
            "take:1,3,4 or take:2-5; an octal code such as 0.137; or nim, kayles, dawsons-kayles, dawsons-chess, officers, squares, grundy, lasker";

    @Option(
            names = "--game",
            paramLabel = "G",
            completionCandidates = Completion.GameNames.class,
            description = "The game: " + GAMES + ", wythoff or staircase. Give it once, or once for each heap.")
    List<String> games = new ArrayList<>();

    @Mixin
    RuleOptions ruleOptions = new RuleOptions();

    Ruleset rules() {
        return over(Rules.PLAIN);
    }

    Ruleset over(Rules base) {
        Rules nim = ruleOptions.over(base);
        Ruleset named = games.isEmpty() ? nim : HeapGames.named(String.join(HeapSum.PLUS, games), nim.misere());
        if (named instanceof Rules) {
            return nim;
        }
        if (ruleOptions.maxTake != null || ruleOptions.maxHeaps != null) {
            throw new BadInputException((ruleOptions.maxTake != null ? "--max-take" : "--max-heaps")
                    + " is for Nim alone; leave it out, or leave out --game"
                    + (ruleOptions.maxTake != null ? ". In a sum, take:1-3 is a heap with a cap" : ""));
        }
        return named;
    }

    boolean namesGame() {
        return !games.isEmpty();
    }

    boolean given() {
        return namesGame() || ruleOptions.given();
    }
}
