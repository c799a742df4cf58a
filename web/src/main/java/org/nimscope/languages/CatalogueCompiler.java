package org.nimscope.languages;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fedorahosted.tennera.jgettext.Catalog;
import org.fedorahosted.tennera.jgettext.HeaderFields;
import org.fedorahosted.tennera.jgettext.Message;
import org.fedorahosted.tennera.jgettext.PoParser;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.RhinoException;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.Catalogue;

/**
 * Turns each PO file into the JSON that the engine and the pages read. What is not translated yet stays English. A
 * translation whose blanks differ from the English fails the build.
 */
public final class CatalogueCompiler {
    private static final Pattern BLANK_OR_STRAY_BRACE = Pattern.compile("\\{\\w+}|[{}]");

    private CatalogueCompiler() {}

    /** Takes the folder of PO files, and the folder to write. */
    public static void main(String[] args) throws IOException {
        Path target = Files.createDirectories(Path.of(args[1]));
        try (Stream<Path> files = Files.list(Path.of(args[0]))) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".po")).toList()) {
                String language = file.getFileName().toString().replace(".po", "");
                Files.writeString(target.resolve(language + ".json"), compile(language, Files.readString(file)));
            }
        }
    }

    static String compile(String language, String po) throws IOException {
        if (!language.matches("[a-z]{2,3}")) {
            throw new BadInputException(language + ".po should be named for its language alone, as in it.po");
        }
        Catalog catalog = new PoParser().parseCatalog(new StringReader(po.replace("\uFEFF", "")), false);
        String pluralForms = pluralForms(language, catalog.locateHeader());
        int formCount = pluralForms.chars().max().orElseThrow() - '0' + 1;
        JsonObject messages = Json.object();
        for (Message message : catalog) {
            List<String> forms =
                    message.isPlural() ? message.getMsgstrPlural() : List.of(Objects.toString(message.getMsgstr(), ""));
            boolean isWhole = !forms.contains("") && (!message.isPlural() || forms.size() >= formCount);
            if (isWhole && !message.isHeader() && !message.isFuzzy() && !message.isObsolete()) {
                forms.forEach(form -> checkBlanks(language, message, form));
                messages.putTexts(message.getMsgid(), forms);
            }
        }
        return Json.object()
                .put("language", language)
                .put("pluralForms", pluralForms)
                .put("messages", messages)
                .toString();
    }

    /** The rule is an expression of C, which is also one of JavaScript. */
    private static String pluralForms(String language, @Nullable Message header) {
        String field = Objects.toString(
                header == null ? null : HeaderFields.wrap(header).getValue("Plural-Forms"), "");
        String rule = field.replaceFirst(".*\\bplural\\s*=", "").replace(";", "");
        String script =
                "Array.from({length: %d}, (_, n) => Number((%s))).join('')".formatted(Catalogue.COUNTS_LISTED, rule);
        BadInputException noRule = new BadInputException(language + ".po: \"Plural-Forms: " + field.strip()
                + "\" is no rule for plurals; set the language in your PO editor, or write one such as"
                + " \"nplurals=2; plural=(n != 1);\"");
        try (Context context = Context.enter()) {
            context.setLanguageVersion(Context.VERSION_ES6);
            String forms = Context.toString(
                    context.evaluateString(context.initSafeStandardObjects(), script, "Plural-Forms", 1, null));
            if (!forms.matches("\\d{" + Catalogue.COUNTS_LISTED + "}")) {
                throw noRule;
            }
            return forms;
        } catch (RhinoException notAnExpression) {
            throw noRule;
        }
    }

    /** Any form of a plural may leave its count out, or put it in. */
    private static void checkBlanks(String language, Message message, String form) {
        Set<String> wanted = blanks(message.isPlural() ? message.getMsgidPlural() : message.getMsgid());
        Set<String> found = blanks(form);
        if (message.isPlural()) {
            wanted.add("{count}");
            found.add("{count}");
        }
        if (!found.equals(wanted)) {
            throw new BadInputException(
                    language + ".po: the translation of \"" + message.getMsgid() + "\" must have the blanks " + wanted);
        }
    }

    private static Set<String> blanks(String sentence) {
        return BLANK_OR_STRAY_BRACE
                .matcher(sentence)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
