package org.nimscope.formats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.nimscope.match.Match;
import org.nimscope.match.Seats;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/** A game as the part of a page's address after the {@code #}, such as {@code v=1&heaps=5,6,7&moves=A4,B1}. */
public final class GameLink {
    private static final int VERSION = 1;
    private static final List<String> NAMES =
            List.of("v", "heaps", "maxTake", "maxHeaps", "misere", "players", "level", "seed", "moves", "undone");

    private GameLink() {}

    public static String write(Match match) {
        Rules rules = match.game().rules();
        return "v=" + VERSION + "&heaps=" + match.game().start().toString().replace(' ', ',')
                + (rules.hasCap() ? "&maxTake=" + rules.maxTake() : "")
                + (rules.maxHeaps() > 1 ? "&maxHeaps=" + rules.maxHeaps() : "")
                + (rules.misere() ? "&misere=1" : "")
                + "&players=" + match.seats().label() + "&level="
                + match.level().label() + "&seed=" + match.seed()
                + moves("moves", match.game().moves()) + moves("undone", match.undone());
    }

    private static String moves(String name, List<Move> moves) {
        return moves.isEmpty()
                ? ""
                : moves.stream()
                        .map(move -> MoveNotation.write(move).replace(" ", ""))
                        .collect(Collectors.joining(",", "&" + name + "=", ""));
    }

    public static Match read(String link) {
        Map<String, String> parts = new HashMap<>();
        // Mail and chat programs like to escape the commas.
        for (String part : link.replaceAll("(?i)%2C", ",").split("&", -1)) {
            String[] sides = part.split("=", 2);
            if (sides.length < 2 || parts.put(sides[0], sides[1]) != null) {
                throw damaged(part);
            }
        }
        GameRecord.checkVersion(number(parts, "v", "missing"), VERSION);
        parts.keySet().stream()
                .filter(name -> !NAMES.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw damaged(name);
                });
        long maxHeaps = number(parts, "maxHeaps", "1");
        long misere = number(parts, "misere", "0");
        if (maxHeaps != (int) maxHeaps || misere >>> 1 != 0) {
            throw damaged(misere >>> 1 != 0 ? "misere" : "maxHeaps");
        }
        Rules rules = new Rules(number(parts, "maxTake", String.valueOf(Rules.NO_CAP)), (int) maxHeaps, misere == 1);
        Game game = Game.of(rules, Heaps.parse(list(parts, "heaps")));
        Seats seats = Seats.named(parts.getOrDefault("players", Seats.HUMAN_FIRST.label()));
        Match start = Match.of(
                game,
                seats,
                Level.named(parts.getOrDefault("level", Level.PERFECT.label())),
                number(parts, "seed", "0"));
        return GameRecord.replay(start, list(parts, "moves"), list(parts, "undone"));
    }

    private static List<String> list(Map<String, String> parts, String name) {
        String items = parts.getOrDefault(name, "");
        return items.isEmpty() ? List.of() : List.of(items.split(",", -1));
    }

    private static long number(Map<String, String> parts, String name, String otherwise) {
        try {
            return Long.parseLong(parts.getOrDefault(name, otherwise));
        } catch (NumberFormatException notANumber) {
            throw damaged(name);
        }
    }

    private static BadInputException damaged(String part) {
        return new BadInputException("the link is damaged at " + Text.quote(part) + "; copy it again, whole");
    }
}
