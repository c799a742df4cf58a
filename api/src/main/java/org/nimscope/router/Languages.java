package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.Catalogue;
import org.nimscope.words.UserText;

/** The languages that a front has catalogues for. English needs none. */
@FunctionalInterface
public interface Languages {
    /** Takes a tag such as {@code fr}. */
    Optional<Catalogue> find(String tag);

    /** Takes {@code fr-CA} for {@code fr}, and refuses a language that has no catalogue. */
    default Catalogue named(String language) {
        String tag = language.toLowerCase(Locale.ROOT).split("[-_]", -1)[0];
        return tag.equals(Catalogue.ENGLISH.language())
                ? Catalogue.ENGLISH
                : find(tag)
                        .orElseThrow(() -> new BadInputException(say(
                                "there is no translation into {language}; try en, fr, de or es",
                                UserText.quote(language))));
    }

    /** Reads the JSON that the build makes of a PO file. */
    static Catalogue read(String json) {
        Fields file = Json.read(json, "the catalogue");
        Fields translations = file.object("messages");
        Map<String, List<String>> messages = new HashMap<>();
        translations.names().forEach(english -> messages.put(english, translations.texts(english)));
        return new Catalogue(file.text("language"), messages, file.text("pluralForms"));
    }
}
