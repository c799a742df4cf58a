package org.nimscope.router;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.FamilyGame;
import org.nimscope.match.Preset;
import org.nimscope.notation.RuleFields;
import org.nimscope.rules.Rules;

/**
 * What the owner of a server or a site has chosen.
 *
 * @param kiosk whether the pages reset when left idle, and offer no files
 * @param openingRules those of the game that a visitor first sees
 */
public record SiteSettings(
        boolean kiosk, Rules openingRules, @Nullable String language) {
    public static final SiteSettings USUAL = new SiteSettings(false, Rules.PLAIN);

    private static final int IDLE_SECONDS = 120;

    /** With no language of the site's own, each visitor's browser chooses. */
    public SiteSettings(boolean kiosk, Rules openingRules) {
        this(kiosk, openingRules, null);
    }

    /** Reads what {@link #toJson} wrote, which is how a page's worker learns them. */
    public static SiteSettings read(String json) {
        Fields fields = Json.read(json, "the settings");
        return new SiteSettings(
                fields.flag("kiosk"),
                RuleFields.readNim(fields.object("rules")),
                fields.optionalText("language").orElse(null));
    }

    public JsonObject toJson() {
        return Json.object()
                .put("kiosk", kiosk)
                .put("idleSeconds", IDLE_SECONDS)
                .put("language", language)
                .put("rules", Wire.rules(openingRules))
                .putEach(
                        "presets",
                        List.of(Preset.values()),
                        preset -> Json.object()
                                .put("name", preset.label())
                                .put("title", preset.title())
                                .put("summary", preset.summary()))
                .putEach(
                        "family",
                        List.of(FamilyGame.values()),
                        game -> Json.object()
                                .put("game", game.id())
                                .put("title", game.title())
                                .put("summary", game.summary())
                                .put("sketch", game.sketch())
                                .put("heaps", game.game().start().toString())
                                .put("fixesHeaps", game.rules().startingHeaps().isPresent()));
    }
}
