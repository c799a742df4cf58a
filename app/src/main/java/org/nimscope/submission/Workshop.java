package org.nimscope.submission;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.nimscope.process.AllCores;
import org.nimscope.process.Bubblewrap;
import org.nimscope.process.Ending;
import org.nimscope.process.Fence;
import org.nimscope.process.Job;
import org.nimscope.process.Scratch;
import org.nimscope.process.SearchPath;
import org.nimscope.process.Shell;
import org.nimscope.process.Unfenced;
import org.nimscope.rules.BadInputException;
import org.nimscope.solver.Budget;
import org.nimscope.words.UserText;

/**
 * Turns what was handed in into programs that can be run, each compiled once. What is wrong with the marker's machine is
 * refused, and what is wrong with a student's work is kept as that student's. The programs last until it is closed.
 */
public final class Workshop implements AutoCloseable {
    private static final Duration COMPILE_TIME = Duration.ofSeconds(30);

    private final Setup setup;
    private final ProjectFinder finder;
    private final Scratch scratch = new Scratch();
    private final Map<Language, List<Path>> tools = new HashMap<>();
    private final Set<Language> seenToWork = new HashSet<>();

    /**
     * How the programs are to be run.
     *
     * @param function the function to call, in the languages where one can be
     * @param shared other files and folders that fenced programs may read
     * @param warn hears what the marker should know, but which stops nothing
     */
    public record Setup(
            Optional<String> function,
            List<GivenCommand> commands,
            boolean fenced,
            List<Path> shared,
            SearchPath path,
            Consumer<String> warn,
            BooleanSupplier stopped) {}

    public Workshop(Setup setup) throws IOException {
        this.setup = setup;
        finder = new ProjectFinder(setup.commands, setup.function);
    }

    public Submissions submissions() {
        return new Submissions(scratch, name -> finder.languageOf(name).isPresent());
    }

    /** {@code origin} is where the submissions came from, which no program may see. */
    public List<StudentProgram> compile(List<Submission> submissions, Path origin, Budget.Progress progress)
            throws IOException, InterruptedException {
        Map<Submission, Project> projects = new LinkedHashMap<>();
        Map<Submission, String> flaws = new HashMap<>();
        for (Submission each : submissions) {
            each.flaw().ifPresent(flaw -> flaws.put(each, flaw));
            try {
                if (each.flaw().isEmpty()) {
                    projects.put(each, finder.find(each.files()));
                }
            } catch (ProjectFinder.NotFound | BadInputException none) {
                flaws.put(each, String.valueOf(none.getMessage()));
            }
        }
        for (Project project : projects.values()) {
            if (!tools.containsKey(project.language())) {
                tools.put(project.language(), project.language().tools(setup.path));
            }
        }
        Fence fence = fence(origin);
        for (GivenCommand command : setup.commands) {
            check(command, fence);
        }
        AtomicInteger done = new AtomicInteger();
        return AllCores.map(submissions, each -> {
            Project project = projects.get(each);
            StudentProgram program = project == null
                    ? new StudentProgram.Unfit(each.student(), requireNonNull(flaws.get(each)), "")
                    : compile(each.student(), project, fence);
            if (project != null && program instanceof StudentProgram.Unfit) {
                check(project.language(), fence);
            }
            progress.report(done.incrementAndGet(), submissions.size());
            return program;
        });
    }

    private Fence fence(Path origin) throws IOException, InterruptedException {
        List<Path> programs =
                tools.values().stream().flatMap(List::stream).sorted().toList();
        if (!setup.fenced) {
            return new Unfenced(scratch, setup.path.after(programs), setup.warn);
        }
        Bubblewrap fence = Bubblewrap.of(setup.path, programs, setup.shared, scratch, setup.warn);
        fence.refuseToShow(origin);
        return fence;
    }

    private StudentProgram compile(String student, Project project, Fence fence)
            throws IOException, InterruptedException {
        Language.Recipe recipe =
                project.language().recipe(requireNonNull(tools.get(project.language())), project, setup.function);
        Path files = Scratch.openToAll(project.files());
        if (recipe.compile().isPresent()) {
            Ending ending =
                    run(fence, new Job(files, Path.of(""), recipe.compile().get(), true));
            if (!ending.succeeded()) {
                return new StudentProgram.Unfit(
                        student,
                        ending.excess().isPresent()
                                ? "Compiling it took too much time or memory."
                                : "It does not compile.",
                        ending.errors());
            }
        }
        return new StudentProgram.Ready(
                student,
                project.start().path().toString(),
                fence,
                new Job(files, recipe.folder(), recipe.run(), false),
                recipe.callsFunction());
    }

    /** Before a compiler's complaint costs a student all marks, the compiler must be seen to take a sound program. */
    private synchronized void check(Language language, Fence fence) throws IOException, InterruptedException {
        if (seenToWork.add(language)) {
            SourceFile sample = language.sample().orElseThrow();
            Path files = scratch.newFolder();
            Files.writeString(files.resolve(sample.path()), sample.text());
            if (compile("", new Project(language, files, sample, List.of()), fence)
                    instanceof StudentProgram.Unfit broken) {
                throw new BadInputException(
                        requireNonNull(tools.get(language)).get(0) + " fails even on a sound program ("
                                + broken.errors().lines().findFirst().orElse(broken.reason())
                                + "); mend it, or add --share with any folder that it needs");
            }
        }
    }

    private void check(GivenCommand command, Fence fence) throws IOException, InterruptedException {
        if (!tools.containsKey(command)) {
            setup.warn.accept(
                    "note: --run " + UserText.quote(command.line())
                            + " fits nobody's files. For a language that is known by its ending, name that, as in --run '.py=pypy3'");
        } else if (command.program().isPresent()) {
            String program = command.program().get();
            Ending ending = run(
                    fence,
                    new Job(
                            Scratch.openToAll(scratch.newFolder()),
                            Path.of(""),
                            Shell.running(Shell.quoted(program) + " --version"),
                            false));
            if (Shell.meansNotStarted(ending.status())) {
                throw new BadInputException("--run cannot start " + UserText.quote(program) + " (" + ending.lastError()
                        + "); install it, or add --share with the folder that it is installed in");
            }
        }
    }

    private Ending run(Fence fence, Job job) throws IOException, InterruptedException {
        return fence.run(job, "", COMPILE_TIME, setup.stopped);
    }

    @Override
    public void close() {
        scratch.close();
    }
}
