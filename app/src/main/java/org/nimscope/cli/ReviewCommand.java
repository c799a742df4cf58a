package org.nimscope.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.nimscope.formats.GameRecord;
import org.nimscope.formats.Json;
import org.nimscope.formats.ReviewJson;
import org.nimscope.match.Match;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Review;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "review",
        description = "Go over a saved game, and retry its turning point.",
        footerHeading = "%nExamples:%n",
        footer = {"  nimscope review game.json", "  nimscope review --json game.json"})
final class ReviewCommand implements Task {
    @Parameters(paramLabel = "FILE", description = "A game saved by play or by the browser. It holds its own rules.")
    @Nullable
    Path file;

    @Option(names = "--json", description = "Print the review as JSON, and ask nothing.")
    boolean json;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Spend this long on proofs for the whole game (default: 20).")
    double timeLimit = 20;

    @Override
    public int run(Session session) throws IOException {
        Match match = GameRecord.load(requireNonNull(file));
        Solver solver = session.solver().build();
        Duration time = Seconds.toDuration(timeLimit);
        if (json) {
            session.println(Json.write(ReviewJson.of(Review.of(solver, match.game(), time), match)));
        } else {
            new ReviewDialogue(session, solver, match).run(time);
        }
        return 0;
    }
}
