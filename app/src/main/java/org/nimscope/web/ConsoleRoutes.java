package org.nimscope.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntBiFunction;
import org.nimscope.focal.Teletype;
import org.nimscope.formats.ConsoleLink;
import org.nimscope.formats.Fields;
import org.nimscope.formats.Json;
import org.nimscope.play.Level;
import org.nimscope.rules.BadInputException;
import org.nimscope.whirlwind.Console;
import org.nimscope.whirlwind.Guidance;
import org.nimscope.whirlwind.Switches;

/** The two historic machines. */
record ConsoleRoutes(Desk desk) {
    private static final int MOST_KEYS = 5_000;

    Object whirlwind(Fields request) {
        request.only("link", "tape", "switches", "amount", "press", "reset");
        ConsoleLink before = request.has("link")
                ? ConsoleLink.read(request.text("link"))
                : new ConsoleLink(Console.loaded(false), Switches.CLEAR, List.of());
        Switches switches = switches(request, before.switches());
        boolean tape =
                request.has("tape") ? request.flag("tape") : before.console().tape();
        Console console =
                request.flag("reset") || tape != before.console().tape() ? Console.loaded(tape) : before.console();
        List<String> paper = new ArrayList<>(before.paper());
        Console.Press press = request.flag("press")
                ? console.press(switches, game -> desk.reply(Level.PERFECT, 0, game))
                : new Console.Press(console, Optional.empty(), "", false);
        press.typed().ifPresent(paper::add);
        ConsoleLink after = new ConsoleLink(press.console(), switches, paper);
        return Json.object(
                "link", after.write(),
                "tape", tape,
                "step", after.console().step().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                "groups", after.console().groups().heaps(),
                "switches", switches,
                "paper", after.paper(),
                "typed", press.typed().orElse(null),
                "remark", press.remark(),
                "guidance", Guidance.of(after.console(), switches));
    }

    private static Switches switches(Fields request, Switches before) {
        Switches switches = before;
        if (request.has("switches")) {
            Fields set = request.object("switches").only("ff2", "ff3", "left", "right");
            ToIntBiFunction<String, Integer> read = (name, kept) -> set.has(name) ? set.integer(name) : kept;
            switches = new Switches(
                    read.applyAsInt("ff2", before.ff2()),
                    read.applyAsInt("ff3", before.ff3()),
                    read.applyAsInt("left", before.left()),
                    read.applyAsInt("right", before.right()));
        }
        return request.has("amount") ? switches.withAmount(request.integer("amount")) : switches;
    }

    /** The program is deterministic, so the keys struck so far are its whole state. */
    static Object focal(Fields request) {
        String keys = request.only("keys").text("keys");
        if (keys.length() > MOST_KEYS) {
            throw new BadInputException("the paper holds 5,000 keys; tear it off and start again");
        }
        Teletype teletype = new Teletype();
        StringBuilder paper = new StringBuilder(Teletype.opening());
        keys.chars().forEach(key -> paper.append(teletype.strike((char) key)));
        return Json.object("paper", paper.toString(), "stopped", teletype.hasStopped());
    }
}
