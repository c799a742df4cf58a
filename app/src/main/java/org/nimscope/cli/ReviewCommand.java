package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.nimscope.api.Engine;
import org.nimscope.files.GameFile;
import org.nimscope.match.Match;
import org.nimscope.router.ReviewJson;
import org.nimscope.rules.BadInputException;
import org.nimscope.terminal.ReviewDialogue;
import org.nimscope.words.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "review",
        description = "Go over a saved game, and retry its turning point.",
        footerHeading = "%nExamples:%n",
        footer = {"  nimscope review game.json", "  nimscope review --json games/*.json"})
final class ReviewCommand implements Task {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description =
                    "Games saved by play, the browser or the referee. Each holds its own rules. With several, nothing is asked.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--json", description = "Print each review as a line of JSON, and ask nothing.")
    boolean json;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Spend this long on proofs for each game (default: 20).")
    double timeLimit = 20;

    @Override
    public int run(Invocation invocation) throws IOException {
        Engine engine = new Engine(invocation.solver().build());
        Duration time = Seconds.toDuration(timeLimit);
        int status = 0;
        for (Path file : files) {
            try {
                review(invocation, engine, file, time);
            } catch (BadInputException bad) {
                invocation.printer().flush();
                invocation.printer().warn(String.valueOf(bad.getMessage()));
                status = Main.BAD_INPUT;
            }
        }
        return status;
    }

    private void review(Invocation invocation, Engine engine, Path file, Duration time) {
        Match match = GameFile.load(file);
        ReviewDialogue dialogue = new ReviewDialogue(invocation.printer(), invocation.prompter(), engine, match);
        if (json) {
            invocation
                    .printer()
                    .println(ReviewJson.of(engine.reviews().review(match, time)).put("file", file.toString()));
        } else if (files.size() == 1) {
            dialogue.run(time);
        } else {
            invocation.printer().println(UserText.printable(file.toString()));
            dialogue.show(time);
            invocation.printer().println("");
        }
    }
}
