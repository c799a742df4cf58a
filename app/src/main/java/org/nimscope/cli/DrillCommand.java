package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.DrillView;
import org.nimscope.api.Drills;
import org.nimscope.api.Engine;
import org.nimscope.api.Question;
import org.nimscope.api.Reachability;
import org.nimscope.api.SetWork;
import org.nimscope.files.TextFile;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.RuleFields;
import org.nimscope.router.SolutionJson;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;
import org.nimscope.site.Catalogues;
import org.nimscope.terminal.DrillDialogue;
import org.nimscope.words.Catalogue;
import org.nimscope.words.UserText;
import org.nimscope.words.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "drill",
        description = "Practise: find the winning move, or say that there is none.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope drill",
            "  nimscope drill --misere --count 5 --seed 7",
            "  nimscope drill --game take:1,3,4",
            "  nimscope drill --heaps 3 --largest 7 --no-help --link",
            "  nimscope drill --worksheet 12 --output sheet.html",
            "  nimscope drill --file boards.csv --worksheet"
        })
final class DrillCommand implements Task {
    /** What --worksheet holds when no number follows it. */
    private static final String AS_COUNTED = "" + Integer.MIN_VALUE;

    @Mixin
    WorkOptions workOptions = new WorkOptions();

    @Option(
            names = "--worksheet",
            paramLabel = "N",
            arity = "0..1",
            fallbackValue = AS_COUNTED,
            description =
                    "Write a web page of the boards to print, with the answers on a page of their own. N stands for --count N.")
    @Nullable
    Integer worksheet;

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description =
                    "Where the worksheet goes (default: standard output if that is redirected, else worksheet-SEED.html).")
    @Nullable
    Path output;

    @Option(
            names = "--link",
            paramLabel = "PAGE",
            arity = "0..1",
            fallbackValue = "index.html",
            description = "Print a link that sets these boards, after the address of your site's first page.")
    @Nullable
    String page;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "At the end, print a result to hand in under this name.")
    @Nullable
    String name;

    @Option(
            names = "--language",
            paramLabel = "TAG",
            description = "The worksheet's language: en (the default), fr, de or es.")
    @Nullable
    String language;

    @Option(names = "--json", description = "Print the boards and their answers as JSON, and ask nothing.")
    boolean json;

    @Override
    public int run(Invocation invocation) throws IOException {
        if ((output != null || language != null) && worksheet == null) {
            throw new BadInputException(
                    (output != null ? "--output" : "--language") + " is for a worksheet; add --worksheet N");
        }
        if (Stream.of(worksheet, page, name).filter(Objects::nonNull).count() > (json ? 0 : 1)) {
            throw new BadInputException(
                    "give one of --worksheet, --link, --json and --name; with --seed, each has the same boards");
        }
        if (worksheet != null && !worksheet.toString().equals(AS_COUNTED)) {
            workOptions.count = worksheet;
        }
        Engine engine = new Engine(invocation.solver().build());
        Sheet sheet = workOptions.sheet(invocation, engine.drills());
        Work work = sheet.work();
        if (worksheet != null) {
            OptionalLong seed = workOptions.isDealt() ? OptionalLong.of(workOptions.seed()) : OptionalLong.empty();
            Catalogue catalogue = language == null ? Catalogue.ENGLISH : new Catalogues().named(language);
            write(invocation, Words.in(catalogue, () -> engine.setWork().worksheet(work, seed)));
        } else if (json) {
            invocation.printer().println(answers(engine, work));
        } else if (page != null) {
            Work titled = SetWork.titled(work.rules(), work.boards(), work.helpAllowed(), work.title());
            invocation.printer().println(UserText.printable(page) + "#" + DrillLink.write(Sheet.blank(titled)));
            Reachability.warning(page)
                    .ifPresent(warning -> invocation.note(
                            warning + " The code is all after the #, and a text file that holds it is the file."));
        } else {
            practise(invocation, engine, sheet.ownedBy(Drills.newId()));
        }
        return 0;
    }

    private JsonObject answers(Engine engine, Work work) {
        Question question = new Question(Set.of(), Duration.ofMinutes(1));
        return RuleFields.write(Json.object(), work.rules())
                .put("title", work.title())
                .put("seed", workOptions.isDealt() ? Long.valueOf(workOptions.seed()) : null)
                .putEach(
                        "puzzles",
                        work.boards(),
                        board -> SolutionJson.of(
                                engine.boards().solve(work.rules(), board, question),
                                workOptions.gameOptions.namesGame() || !(work.rules() instanceof Rules)));
    }

    private void practise(Invocation invocation, Engine engine, Sheet sheet) {
        if (name != null) {
            // Whatever would stop the result from being handed in should be said before the work is done.
            DrillLink.write(new Result(name, sheet));
        }
        DrillView end = new DrillDialogue(invocation.printer(), invocation.prompter(), engine)
                .run(engine.drills().view(sheet));
        invocation
                .printer()
                .say(end.tally().text()
                        + (workOptions.isDealt() ? " To repeat this set, add --seed " + workOptions.seed() + "." : ""));
        if (name != null) {
            invocation.printer().println("Hand in this line:\n" + DrillLink.write(new Result(name, end.sheet())));
        }
    }

    private void write(Invocation invocation, String html) {
        if (output == null && !invocation.prompter().isInteractive()) {
            invocation.printer().print(html);
            return;
        }
        Path file = output != null ? output : Path.of("worksheet-" + workOptions.seed() + ".html");
        if (Files.isRegularFile(file)
                && !invocation.prompter().confirms(UserText.printable(file.toString()) + " exists. Replace it?")) {
            throw new BadInputException(file + " was left as it is; name another file with --output");
        }
        TextFile.write(file, html);
        invocation
                .printer()
                .say("Wrote " + UserText.printable(file.toString()) + ". Open it in a browser to print it.");
    }
}
