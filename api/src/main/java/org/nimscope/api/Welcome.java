package org.nimscope.api;

import static org.nimscope.words.Words.listed;
import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimscope.course.Progress;
import org.nimscope.match.Match;
import org.nimscope.match.Preset;
import org.nimscope.match.Wins;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.GameLink;
import org.nimscope.play.Level;
import org.nimscope.setwork.Sheet;

/**
 * What a page says to a player from what their device has kept: what they can go on with, and what to try next.
 *
 * @param game the one to go on with, and so for the drill and the course
 */
public record Welcome(Wins wins, Optional<Match> game, Optional<Sheet> drill, Optional<Progress> course) {
    /** The part of the page that an offer leads to. */
    public enum Section {
        GAME,
        LEARN,
        DRILL
    }

    /** A button, and the link that it opens. The course has none, and a drill's has no answers, which may be another's. */
    public record Offer(Section section, String label, String link) {}

    /** Returns whatever was left unfinished; for a newcomer, the course. */
    public List<Offer> offers() {
        List<Offer> offers = unfinished();
        return offers.isEmpty() && isNew() ? List.of(new Offer(Section.LEARN, say("Start learning"), "")) : offers;
    }

    List<Offer> unfinished() {
        List<Offer> offers = new ArrayList<>();
        game.filter(match -> !match.isOver() && match.game().length() > 0)
                .map(GameLink::write)
                .ifPresent(link -> offers.add(new Offer(Section.GAME, say("Go on with your game"), link)));
        course.filter(progress -> !progress.isComplete() || !progress.attempt().isWon())
                .map(progress -> say(
                        "Go on with lesson {number}",
                        progress.attempt().lesson().number()))
                .ifPresent(label -> offers.add(new Offer(Section.LEARN, label, "")));
        drill.filter(sheet -> sheet.isBegun() && (!sheet.isFinished() || KeptDrills.isSetWork(sheet)))
                .map(KeptDrills::withoutAnswers)
                .ifPresent(sheet -> offers.add(new Offer(Section.DRILL, labelOf(sheet), DrillLink.write(sheet))));
        return offers;
    }

    private static String labelOf(Sheet sheet) {
        return KeptDrills.isSetWork(sheet)
                ? say("Go on with {title}", sheet.work().shownTitle())
                : say("Go on with your drill");
    }

    public String greeting() {
        return isNew() && drill.isEmpty() && game.isEmpty()
                ? say("New to Nim? Learn to win, or try this easy game.")
                : say("Welcome back.");
    }

    private boolean isNew() {
        return wins.byLevel().isEmpty() && course.isEmpty();
    }

    /** Returns the level for a game that the player has not set up. */
    public Level level() {
        return wins.nextLevel().orElse(Level.PERFECT);
    }

    public Optional<String> winsText() {
        List<String> counts = Stream.of(Level.values())
                .filter(level -> wins.against(level) > 0)
                .map(level -> say("{wins} against {level}", wins.against(level), Levels.title(level)))
                .toList();
        return counts.isEmpty() ? Optional.empty() : Optional.of(say("Your wins: {wins}.", listed(counts)));
    }

    /** Returns the label of the next step, once there is a win to step up from. After the top level, that is the 1955 game. */
    public Optional<String> nextStep() {
        if (level() == Level.EASY) {
            return Optional.empty();
        }
        return Optional.of(wins.nextLevel()
                .map(level -> say("Try the next level: {level}", Levels.title(level)))
                .orElse(say("Try the 1955 game")));
    }

    public Preset nextPreset() {
        return wins.nextLevel().isPresent() ? Preset.FOCAL : Preset.WHIRLWIND;
    }
}
