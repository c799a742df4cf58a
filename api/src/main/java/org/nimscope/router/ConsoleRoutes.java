package org.nimscope.router;

import static org.nimscope.words.Words.say;

import org.jspecify.annotations.Nullable;
import org.nimscope.api.Consoles;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.ConsoleLink;
import org.nimscope.notation.TeletypeLink;
import org.nimscope.rules.BadInputException;
import org.nimscope.whirlwind.Console;
import org.nimscope.whirlwind.Guidance;
import org.nimscope.whirlwind.MachineMove;
import org.nimscope.whirlwind.ReadyGame;
import org.nimscope.whirlwind.Switches;
import org.nimscope.words.Labels;

/** The routes of {@link Consoles}. */
record ConsoleRoutes(Consoles consoles) {
    private static final int MOST_KEYS = 5_000;

    JsonObject whirlwind(Fields request) {
        request.only("link", "tape", "switches", "amount", "press", "reset", "ready");
        ConsoleLink state = request.has("link") ? ConsoleLink.read(request.text("link")) : ConsoleLink.loaded(false);
        Switches before = state.switches();
        state = state.withSwitches(switches(request, before));
        boolean tape = request.flag("tape", state.console().tape());
        if (request.has("ready")) {
            ReadyGame game = ReadyGame.named(request.text("ready"));
            Consoles.SetUp setUp = consoles.setUp(game, tape);
            return json(setUp.state(), null, game.introduction(tape), false)
                    .putEach("setUp", setUp.presses(), set -> json(set, null, "", true));
        }
        if (request.flag("reset") || tape != state.console().tape()) {
            state = state.reloaded(tape);
        }
        if (!request.flag("press")) {
            return json(state, null, "", !state.switches().equals(before));
        }
        Consoles.Pressed pressed = consoles.press(state);
        Console.Press press = pressed.press();
        boolean guess = press.move()
                .filter(move -> move.grounds() == MachineMove.Grounds.GUESS)
                .isPresent();
        boolean isUnchanged = press.console().equals(state.console());
        return json(pressed.state(), press.typed().orElse(null), pressed.remark(), isUnchanged)
                .put("guess", guess)
                .put("unproved", Wire.unproved(guess))
                .put("repeats", pressed.mayRepeat());
    }

    JsonObject focal(Fields request) {
        String keys = (request.only("keys", "link").has("link") ? TeletypeLink.read(request.text("link")) : "")
                + (request.has("link") && !request.has("keys") ? "" : request.text("keys"));
        if (keys.length() > MOST_KEYS) {
            throw new BadInputException(say("the paper holds 5,000 keys; tear it off and start again"));
        }
        Consoles.Paper paper = consoles.focal(keys);
        return Json.object()
                .put("link", TeletypeLink.write(keys))
                .put("paper", paper.text())
                .put("stopped", paper.stopped())
                .put("playing", paper.playing())
                .put("hint", paper.hint());
    }

    private static Switches switches(Fields request, Switches before) {
        Switches switches = before;
        if (request.has("switches")) {
            Fields set = request.object("switches").only("ff2", "ff3", "left", "right");
            switches = new Switches(
                    set.integer("ff2", before.ff2()),
                    set.integer("ff3", before.ff3()),
                    set.integer("left", before.left()),
                    set.integer("right", before.right()));
        }
        return request.has("amount") ? switches.withAmount(request.integer("amount")) : switches;
    }

    /** {@code isSet} is whether the visitor has set the switches for the next press, or they are left from the last. */
    private static JsonObject json(ConsoleLink state, @Nullable String typed, String remark, boolean isSet) {
        Console console = state.console();
        return Json.object()
                .put("link", state.write())
                .put("tape", console.tape())
                .put("step", Labels.of(console.step()))
                .put("groups", console.groups().heaps())
                .put("switches", json(state.switches()))
                .put("amount", state.switches().decimal())
                .putTexts("paper", state.paper())
                .put("typed", typed)
                .put("result", state.result())
                .put("remark", remark)
                .put("lastMove", state.lastMove().map(MachineMove::describe).orElse(""))
                .put("newsText", remark.isEmpty() ? Consoles.news(state) : remark)
                .put("atStake", Consoles.hasWorkAtStake(console))
                .put("guidance", json(Guidance.of(console, state.switches(), isSet)))
                .put("thinkAhead", console.game().map(Wire::thinkAhead));
    }

    private static JsonObject json(Switches switches) {
        return Json.object()
                .put("ff2", switches.ff2())
                .put("ff3", switches.ff3())
                .put("left", switches.left())
                .put("right", switches.right());
    }

    private static JsonObject json(Guidance guidance) {
        return Json.object()
                .put("brief", guidance.brief())
                .put("task", guidance.task())
                .put("byHand", guidance.byHand())
                .put("howTo", guidance.howTo())
                .put("nextPress", guidance.nextPress());
    }
}
