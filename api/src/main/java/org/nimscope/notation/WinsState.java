package org.nimscope.notation;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimscope.match.Wins;
import org.nimscope.play.Level;

/** A player's wins as text for a browser to keep, such as {@code v=1&easy=3&medium=1&counted=80417,-5512}. */
public final class WinsState {
    private static final int VERSION = 1;
    private static final String COUNTED = "counted";

    private WinsState() {}

    public static String write(Wins wins) {
        return "v=" + VERSION
                + Stream.of(Level.values())
                        .filter(level -> wins.against(level) > 0)
                        .map(level -> "&" + level.label() + "=" + wins.against(level))
                        .collect(Collectors.joining())
                + LinkParts.write(COUNTED, wins.counted());
    }

    public static Wins read(String state) {
        List<String> names = Stream.concat(Stream.of(Level.values()).map(Level::label), Stream.of(COUNTED))
                .toList();
        LinkParts parts = new LinkParts(state, VERSION, names);
        return new Wins(
                Stream.of(Level.values())
                        .filter(level -> parts.has(level.label()))
                        .collect(Collectors.toMap(level -> level, level -> parts.integer(level.label(), 0))),
                parts.numbers(COUNTED));
    }
}
