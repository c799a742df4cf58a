package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Engine;
import org.nimscope.files.TextFile;
import org.nimscope.grade.BoardDealer;
import org.nimscope.grade.Exam;
import org.nimscope.grade.Examiner;
import org.nimscope.grade.Feedback;
import org.nimscope.grade.FeedbackFolder;
import org.nimscope.grade.Grade;
import org.nimscope.grade.GradeSheet;
import org.nimscope.grade.Grader;
import org.nimscope.grade.SetBoard;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.submission.Convention;
import org.nimscope.submission.StudentProgram;
import org.nimscope.submission.Submission;
import org.nimscope.submission.Workshop;
import org.nimscope.terminal.Printer;
import org.nimscope.terminal.StopRequest;
import org.nimscope.terminal.TableBar;
import org.nimscope.words.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Mark students' Nim programs, each inside a fence.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope grade handed-in.zip --answer heap,amount --first-heap 0",
            "  nimscope grade in --answer leaves --misere --feedback notes --csv > marks.csv",
            "  nimscope grade in --answer takes --function best_move",
            "",
            "A program reads the heaps from one line, such as 3 4 5. Its answer is the",
            "numbers on the last line that it prints with any."
        })
final class GradeCommand implements Task {
    /** Eight of each kind in plain Nim. */
    private static final int USUAL_BOARDS = 48;

    private static final int MOST_BOARDS = 1_000;
    private static final int MOST_HEAPS = 1_000;

    /** It is fixed, so that work which comes late, or one at a time, gets the boards that the class got. */
    private static final long USUAL_SEED = 1955;

    @Parameters(paramLabel = "HANDED-IN", description = "A folder or a zip, with a file or a folder for each student.")
    Path handedIn = Path.of("");

    @Mixin
    SubmissionOptions submissionOptions = new SubmissionOptions();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Option(
            names = "--boards",
            paramLabel = "N",
            description = "How many boards to set (default: 48, or all of a file's).")
    @Nullable
    Integer count;

    @Option(names = "--seed", paramLabel = "S", description = "Deal other boards (default: 1955).")
    long seed = USUAL_SEED;

    @Option(names = "--heaps", paramLabel = "N", description = "Deal only boards of N heaps.")
    @Nullable
    Integer heaps;

    @Option(names = "--largest", paramLabel = "N", description = "Deal no heap above N (default: 100000 in Nim).")
    @Nullable
    Long largest;

    @Option(names = "--file", paramLabel = "F", description = "Set the boards of a board file.")
    @Nullable
    Path file;

    @Mixin
    FileOptions fileOptions = new FileOptions();

    @Option(names = "--move-time", paramLabel = "SECONDS", description = "A program's time for a board (default: 3).")
    double moveTime = SubmissionOptions.USUAL_SECONDS;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Spend this long on proving the boards (default: 20).")
    double timeLimit = 20;

    @Option(names = "--feedback", paramLabel = "FOLDER", description = "Write a page for each student there.")
    @Nullable
    Path feedback;

    @Option(
            names = "--gradescope",
            paramLabel = "FILE",
            arity = "0..1",
            fallbackValue = "results.json",
            description = "Take HANDED-IN for one student's, and write Gradescope's results (default: results.json).")
    @Nullable
    Path gradescope;

    @Option(names = "--json", description = "Print a line of JSON for each student.")
    boolean json;

    @Option(names = "--csv", description = "Print the marks for a spreadsheet.")
    boolean csv;

    @Option(names = "--semicolons", description = "As --csv, for spreadsheets that expect semicolons.")
    boolean semicolons;

    @Override
    public int run(Invocation invocation) throws IOException, InterruptedException {
        checkCombination();
        Ruleset rules = gameOptions.rules();
        Convention convention = submissionOptions.convention(rules);
        Examiner examiner =
                new Examiner(new Engine(invocation.solver().build()).boards(), rules, Seconds.toDuration(timeLimit));
        Exam exam =
                new Exam(rules, convention, boards(invocation, examiner), Seconds.toDuration("--move-time", moveTime));
        return Stoppable.run(
                invocation,
                "stopped; no marks or feedback were written",
                stop -> grade(invocation, exam, examiner, stop));
    }

    private void grade(Invocation invocation, Exam exam, Examiner examiner, StopRequest stop)
            throws IOException, InterruptedException {
        try (Workshop workshop = submissionOptions.workshop(invocation, stop)) {
            Optional<Path> pages = Optional.ofNullable(feedback);
            List<Submission> submissions = gradescope != null
                    ? workshop.submissions().ofOne(handedIn, pages)
                    : workshop.submissions().ofClass(handedIn, pages);
            Optional<FeedbackFolder> folder = pages.map(path -> new FeedbackFolder(
                    path, submissions.stream().map(Submission::student).toList()));
            List<StudentProgram> programs;
            try (TableBar bar = new TableBar(invocation.surroundings(), "Compiling")) {
                programs = workshop.compile(submissions, handedIn, bar);
            }
            List<Grade> grades;
            try (TableBar bar = new TableBar(invocation.surroundings(), "Marking")) {
                grades = new Grader(exam, examiner).grade(programs, stop::isMade, bar);
            }
            stop.check();
            print(invocation.printer(), new GradeSheet(exam, grades));
            folder.ifPresent(place -> place.write(grades));
            if (gradescope != null) {
                TextFile.write(
                        Files.isDirectory(gradescope) ? gradescope.resolve("results.json") : gradescope,
                        new Feedback(grades.get(0)).forGradescope() + "\n");
            }
        }
    }

    private void checkCombination() {
        if (json && (csv || semicolons)) {
            throw new BadInputException("--csv cannot be combined with --json; choose one");
        }
        if (file != null && (heaps != null || largest != null)) {
            throw new BadInputException("give --file, or --heaps and --largest to deal; choose one");
        }
        if (count != null && (count < 1 || count > MOST_BOARDS)) {
            throw new BadInputException("--boards takes 1 to 1,000, not " + count);
        }
        if ((heaps != null && (heaps < 1 || heaps > MOST_HEAPS))
                || (largest != null && (largest < 1 || largest > Board.MAX_HEAP))) {
            throw new BadInputException("--heaps takes 1 to 1,000, and --largest 1 to 10^18");
        }
        if (moveTime == 0) {
            throw new BadInputException("--move-time 0 leaves no time to answer; give a number of seconds, such as 3");
        }
        fileOptions.check(file);
    }

    private List<SetBoard> boards(Invocation invocation, Examiner examiner) throws IOException {
        List<SetBoard> boards = file != null
                ? fromFile(invocation, file, examiner)
                : new BoardDealer(examiner, seed, Optional.ofNullable(heaps), Optional.ofNullable(largest))
                        .deal(Objects.requireNonNullElse(count, USUAL_BOARDS));
        if (boards.isEmpty()) {
            throw new BadInputException(
                    examiner.unproved() > 0
                            ? "no board could be proved, so none can be set; use smaller or fewer heaps, or raise --time-limit"
                            : "no board has a move in this game; use larger heaps");
        }
        if (file == null && examiner.unproved() > 0) {
            invocation.note(
                    "some boards were passed over for want of a proof, so another run may set others; lower --largest or --heaps to avoid that");
        }
        return boards;
    }

    private List<SetBoard> fromFile(Invocation invocation, Path path, Examiner examiner) throws IOException {
        List<Board> listed;
        try (BoardList list = new BoardList(invocation, path, fileOptions, examiner.rules())) {
            listed = count != null ? list.first(count) : list.all(MOST_BOARDS, "--boards");
        }
        if (listed.stream().anyMatch(board -> board.size() > MOST_HEAPS)) {
            throw new BadInputException(path + " has a board of over 1,000 heaps; shorten it");
        }
        List<SetBoard> boards = new ArrayList<>();
        List<Board> leftOut = new ArrayList<>();
        listed.forEach(board -> examiner.set(board).ifPresentOrElse(boards::add, () -> leftOut.add(board)));
        if (!boards.isEmpty()) {
            leftOut.forEach(board -> invocation.note(UserText.quote(board.toString())
                    + (examiner.rules().isOver(board)
                            ? " is not set, because it has no move"
                            : " is not set, because it could not be proved within --time-limit")));
        }
        return boards;
    }

    private void print(Printer printer, GradeSheet sheet) throws IOException {
        if (json) {
            sheet.toJson().forEach(printer::println);
        } else if (csv || semicolons) {
            printer.output().write(sheet.toCsv(semicolons ? ';' : ',').getBytes(UTF_8));
        } else {
            sheet.lines().forEach(printer::println);
        }
    }
}
