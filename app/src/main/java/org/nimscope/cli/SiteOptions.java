package org.nimscope.cli;

import org.jspecify.annotations.Nullable;
import org.nimscope.router.SiteSettings;
import org.nimscope.site.Catalogues;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code serve} and {@code site} are both told about the pages. */
final class SiteOptions {
    @Option(names = "--kiosk", description = "Reset the pages when they are left idle, and offer no files.")
    boolean kiosk;

    @Option(
            names = "--language",
            paramLabel = "TAG",
            description = "Start in en, fr, de or es (default: the browser's language).")
    @Nullable
    String language;

    @Mixin
    RuleOptions ruleOptions = new RuleOptions();

    SiteSettings settings() {
        return new SiteSettings(
                kiosk,
                ruleOptions.rules(),
                language == null ? null : new Catalogues().named(language).language());
    }
}
