package org.nimscope.site;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts the pages together from resources/markup: one shell, and a template for each page. Every page's file holds all
 * the templates, so that going from page to page needs no network.
 */
final class Pages {
    private static final List<String> NAMES = List.of("index", "whirlwind", "focal", "teach", "invent");

    /** Templates that scripts put into a page. */
    private static final List<String> PARTS = List.of("setup", "rule-fields");

    /** js/kit/markup.js leaves out the same, for a tab that is made a kiosk by its address. */
    private static final Pattern NOT_ON_A_KIOSK =
            Pattern.compile("<!-- unless kiosk -->.*?<!-- end -->", Pattern.DOTALL);

    static final String INLINE_SCRIPT = Site.text("markup/watch-loading.js");

    private Pages() {}

    /** Returns each page by its file's name. A page that a kiosk lacks shows the front page. */
    static Map<String, String> of(boolean kiosk) {
        String templates = Stream.concat(NAMES.stream(), PARTS.stream())
                .map(name -> Site.text("markup/" + name + ".html"))
                .collect(Collectors.joining());
        String whole = Site.text("markup/shell.html")
                .replace("<script src=\"watch-loading.js\">", "<script>" + INLINE_SCRIPT)
                .replace("<!-- pages -->", templates);
        String offered = kiosk ? NOT_ON_A_KIOSK.matcher(whole).replaceAll("") : whole;
        return NAMES.stream()
                .collect(Collectors.toMap(
                        name -> name + ".html", name -> offered.replace("TITLE", titleOf(name, offered))));
    }

    /** For programs that read a page without running it, such as a chat's preview. */
    private static String titleOf(String name, String html) {
        Matcher title =
                Pattern.compile("id=\"page-" + name + "\" title=\"([^\"]*)").matcher(html);
        return title.find() ? title.group(1) : "nimscope";
    }
}
