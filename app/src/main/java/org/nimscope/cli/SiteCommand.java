package org.nimscope.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;
import org.nimscope.words.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "site",
        description = "Write the pages as static files, and as one nimscope.html. They need no server and no Java.",
        footerHeading = "%nExamples:%n",
        footer = {"  nimscope site nim", "  nimscope site --kiosk /var/www/html/nim"})
final class SiteCommand implements Task {
    @Parameters(
            paramLabel = "DIR",
            description = "The folder, which is made if need be. Other files in it are left alone.")
    @Nullable
    Path folder;

    @Mixin
    SiteOptions options = new SiteOptions();

    @Override
    public int run(Invocation invocation) {
        Path target = requireNonNull(folder);
        SiteFolder.write(Site.alone(options.settings()), target);
        invocation
                .printer()
                .say(UserText.printable("Wrote the site in " + target + ". Put that folder on any web server, or open "
                        + target.resolve("nimscope.html") + " in a browser: it works alone."));
        return 0;
    }
}
