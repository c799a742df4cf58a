package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.nimscope.api.Engine;
import org.nimscope.files.GameFile;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.GameRecord;
import org.nimscope.router.ReviewJson;
import org.nimscope.rules.BadInputException;
import org.nimscope.terminal.Printer;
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
        GameRecord.Saved saved = GameFile.load(file);
        Printer printer = invocation.printer();
        if (json) {
            JsonObject review =
                    ReviewJson.of(engine.reviews().review(saved.match(), time)).put("file", file.toString());
            saved.caption().ifPresent(caption -> caption.addTo(review));
            printer.println(review);
            return;
        }
        ReviewDialogue dialogue = new ReviewDialogue(printer, invocation.prompter(), engine, saved.match());
        if (files.size() > 1) {
            printer.println(UserText.printable(file.toString()));
        }
        saved.caption().ifPresent(dialogue::introduce);
        if (files.size() == 1) {
            dialogue.run(time);
        } else {
            dialogue.show(time);
            printer.println("");
        }
    }
}
