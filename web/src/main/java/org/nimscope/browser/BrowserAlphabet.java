package org.nimscope.browser;

import java.util.Comparator;
import org.nimscope.setwork.Alphabet;
import org.teavm.jso.JSBody;

/** The browser's knowledge of letters. */
final class BrowserAlphabet implements Alphabet {
    @Override
    public String decomposed(String text) {
        return normalize(text);
    }

    @Override
    public Comparator<String> order(String language) {
        return (one, other) -> compare(one, other, language);
    }

    @JSBody(params = "text", script = "return text.normalize('NFKD');")
    private static native String normalize(String text);

    @JSBody(
            params = {"one", "other", "language"},
            script = "return one.localeCompare(other, language);")
    private static native int compare(String one, String other, String language);
}
