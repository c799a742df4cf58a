package org.nimscope.notation;

import java.util.List;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.rules.HeapRule;

/** An invented game as the part of a page's address after the {@code #}: {@code v=1&invent=0.16}. */
public final class InventionLink {
    private static final int VERSION = 1;
    private static final String GAME = "invent";

    private InventionLink() {}

    public static String write(HeapRule rule) {
        return "v=" + VERSION + "&" + GAME + "=" + rule.id();
    }

    public static HeapRule read(String text) {
        return HeapGames.heapRule(new LinkParts(Links.partsIn(text), VERSION, List.of(GAME)).signs(GAME));
    }
}
