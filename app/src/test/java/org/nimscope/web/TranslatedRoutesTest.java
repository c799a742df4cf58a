package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.api.Engine;
import org.nimscope.json.Json;
import org.nimscope.router.Router;
import org.nimscope.router.SiteSettings;
import org.nimscope.site.Catalogues;
import org.nimscope.solver.Solver;
import org.nimscope.whirlwind.Console;
import org.nimscope.words.Catalogue;
import org.nimscope.words.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TranslatedRoutesTest {
    /** For programs, or printed by an original. */
    private static final Set<String> NEVER_TRANSLATED =
            Set.of("link", "code", "csv", "semicolonCsv", "record", "paper", "typed", "outcome", "mark", "method");

    private static final Set<String> TYPED = Set.of(Console.MACHINE_WON, Console.HUMAN_WON);
    private static final Pattern ENGLISH = Pattern.compile(
            "(?<![\\w'])(the|you|your|heaps?|pieces?|boards?|from|and|is|take|wins?)(?![\\w'])(?= )",
            Pattern.CASE_INSENSITIVE);

    private final Router router =
            new Router(new Engine(Solver.builder().threads(1).build()), SiteSettings.USUAL, new Catalogues());

    @Test
    void everyRouteSpeaksThroughTheCatalogueAndKeepsWhatProgramsRead() {
        Catalogue madeUp = MadeUpLanguage.catalogue();
        List<String> faults = new ArrayList<>();
        for (Transcript.Exchange each : Transcript.ofEveryRoute()) {
            Router.Response translated = Words.in(madeUp, () -> router.answer(each.route(), each.body()));
            assertThat(translated.status())
                    .as(each.body())
                    .isEqualTo(each.response().status());
            // Our own reader refuses a field that is put twice.
            Json.read(translated.json(), each.route());
            compare(each.route(), "", tree(each.response()), tree(translated), faults);
        }
        assertThat(faults.stream().distinct()).isEmpty();
    }

    private static JsonNode tree(Router.Response response) {
        return JsonMapper.shared().readTree(response.json());
    }

    private static void compare(
            String route, String field, JsonNode english, JsonNode translated, List<String> faults) {
        if (NEVER_TRANSLATED.contains(field) || english.isNumber() || english.isBoolean()) {
            if (!english.equals(translated)) {
                faults.add(route + " changes " + field);
            }
        } else if (english.isString()
                && !TYPED.contains(english.asString())
                && ENGLISH.matcher(translated.asString()).find()) {
            faults.add(route + " has English in " + field + ": " + translated.asString());
        } else if (english.isArray()) {
            IntStream.range(0, english.size())
                    .forEach(i -> compare(route, field, english.get(i), translated.get(i), faults));
        } else {
            english.propertyNames()
                    .forEach(name -> compare(route, name, english.get(name), translated.get(name), faults));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "fr, tas A",
        "fr-CA, tas A",
        "DE, Haufen A",
        "es_MX, montón A",
        "en-GB, heap A",
        "xx, no translation into 'xx'",
        "../fr, no translation"
    })
    void aRequestNamesItsLanguageAndEvenItsRefusalFollows(String language, String words) {
        Router.Response refusal =
                router.answer("game/move", "{\"link\":\"v=1&heaps=5\",\"take\":[9],\"language\":\"" + language + "\"}");
        assertThat(refusal.status()).isEqualTo(400);
        assertThat(tree(refusal).get("error").asString()).contains(words);
    }

    /** The English claims are proved by search, so a translation that keeps their numbers keeps their truth. */
    @ParameterizedTest
    @ValueSource(strings = {"fr", "de", "es"})
    void aLessonsClaimsKeepTheirNumbers(String language) {
        List<String> checked = new ArrayList<>();
        new Catalogues().named(language).messages().forEach((english, forms) -> {
            for (MatchResult claim : Pattern.compile("\\[(?:lost|wins|leaves|sum|values|fools-1955): ([^]]+)]")
                    .matcher(english)
                    .results()
                    .toList()) {
                assertThat(numbers(forms.get(0))).as(english).containsSequence(numbers(claim.group(1)));
                checked.add(claim.group());
            }
        });
        assertThat(checked).hasSizeGreaterThan(40);
    }

    private static List<String> numbers(String text) {
        return Pattern.compile("\\d+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
