package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.providers.EmbeddedResourceAxeProvider;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.naming.OperationNotSupportedException;

/** The accessibility checker, run in the open page. Its own Java runner would load it anew into two tabs for each check. */
final class Axe {
    private Axe() {}

    /** Returns each broken rule, with the markup that breaks it. */
    static List<?> violations(Browser page) {
        if (page.run("return typeof axe").equals("undefined")) {
            page.run(source());
        }
        // Every rule still runs. The option only spares it describing each element that passed.
        Map<?, ?> found = (Map<?, ?>) page.run("""
                return axe.run({ resultTypes: ["violations"] }).then(({ passes, violations }) => ({
                  rulesPassed: passes.length,
                  violations: violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`)),
                }));
                """);
        assertThat((Long) found.get("rulesPassed")).isPositive();
        return (List<?>) found.get("violations");
    }

    private static String source() {
        try {
            return new EmbeddedResourceAxeProvider().getScript();
        } catch (IOException | OperationNotSupportedException unreadable) {
            throw new IllegalStateException(unreadable);
        }
    }
}
