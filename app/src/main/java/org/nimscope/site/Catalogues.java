package org.nimscope.site;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.router.Languages;
import org.nimscope.words.Catalogue;
import org.nimscope.words.Words;

/** The translations that the build compiled, each read when it is first asked for. */
public final class Catalogues implements Languages {
    static final String FOLDER = "languages/";

    private final Map<String, Catalogue> loaded = new ConcurrentHashMap<>();

    @Override
    public Optional<Catalogue> find(String tag) {
        String path = "web/" + FOLDER + tag + ".json";
        return tag.matches("[a-z]{2,3}") && Site.has(path)
                ? Optional.of(loaded.computeIfAbsent(tag, unread -> Languages.read(Site.text(path))))
                : Optional.empty();
    }

    /** Returns each language among a site's files, with its name in its own words. */
    static JsonObject namesAmong(Set<String> paths) {
        JsonObject names = Json.object().put("en", "English");
        paths.stream().filter(path -> path.startsWith(FOLDER)).forEach(path -> {
            String tag = path.substring(FOLDER.length(), path.lastIndexOf('.'));
            Locale locale = Locale.forLanguageTag(tag);
            names.put(tag, Words.capitalised(locale.getDisplayLanguage(locale)));
        });
        return names;
    }
}
