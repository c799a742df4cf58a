package org.nimscope.notation;

import java.util.List;
import org.nimscope.rules.Rules;
import org.nimscope.tutor.MapChoice;
import org.nimscope.tutor.ValueMap;

/** A map as the part of a page's address after the {@code #}: {@code v=1&heaps=5,6,7&maxHeaps=1&across=1&up=2&side=32}. */
public final class MapLink {
    /** Version 2 added the overlay, and version 3 games other than Nim. */
    private static final int VERSION = 3;

    private static final List<String> NAMES =
            List.of(RuleFields.and("heaps", "across", "up", "side", "shade", "overlay"));

    private MapLink() {}

    public static String write(MapChoice map) {
        Rules nim = map.rules() instanceof Rules rules ? rules : null;
        return "v=" + (nim == null ? VERSION : map.overlay() ? 2 : 1)
                + "&heaps=" + map.board().toString().replace(' ', ',')
                + LinkParts.write(map.rules())
                + (nim != null && nim.maxHeaps() == 1 ? "&maxHeaps=1" : "")
                + "&across=" + map.across() + "&up=" + map.up() + "&side=" + map.side()
                + map.shade().map(shade -> "&shade=" + shade.label()).orElse("")
                + (map.overlay() ? "&overlay=1" : "");
    }

    public static MapChoice read(String text) {
        LinkParts parts = new LinkParts(Links.partsIn(text), VERSION, NAMES);
        return new MapChoice(
                parts.rules(),
                Heaps.parse(parts.list("heaps")),
                parts.integer("across", -1),
                parts.integer("up", -1),
                parts.integer("side", 0),
                ValueMap.Shade.named(parts.text("shade", "")),
                parts.flag("overlay"));
    }
}
