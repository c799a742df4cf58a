package org.nimscope.api;

import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.Optional;
import org.nimscope.api.Welcome.Offer;
import org.nimscope.api.Welcome.Section;
import org.nimscope.match.Match;
import org.nimscope.match.Seats;
import org.nimscope.play.Level;

/** The line above a game, with the other things that its player may have come for. */
public record Greeting(String text, List<Offer> offers) {
    /**
     * Returns the greeting above a game, if there is anything to say.
     *
     * @param wanted false once the player has chosen this game, or played it to its end
     */
    public static Optional<Greeting> above(KeptGames.Shown shown, Welcome welcome, boolean wanted) {
        return switch (shown.standing()) {
            case EARLIER -> {
                Offer latest = new Offer(
                        Section.GAME,
                        say("Go to its latest move"),
                        shown.item().orElseThrow().link());
                yield Optional.of(new Greeting(say("You have played this game further."), List.of(latest)));
            }
            case OUTDATED ->
                Optional.of(
                        new Greeting(say("That link is an old one. This is the game as it stands now."), List.of()));
            case NEWS, KNOWN -> wanted ? welcoming(shown.match(), welcome) : Optional.empty();
        };
    }

    private static Optional<Greeting> welcoming(Match shown, Welcome welcome) {
        boolean suitsANewcomer = shown.level() == Level.EASY && shown.seats() != Seats.TWO_PLAYERS && !shown.isOver();
        List<Offer> offers = suitsANewcomer ? welcome.offers() : welcome.unfinished();
        // Whoever opens a friend's link has come for that game.
        return offers.isEmpty() || shown.settings().here().isPresent()
                ? Optional.empty()
                : Optional.of(new Greeting(welcome.greeting(), offers));
    }
}
