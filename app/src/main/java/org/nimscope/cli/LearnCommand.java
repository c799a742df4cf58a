package org.nimscope.cli;

import org.nimscope.api.Course;
import org.nimscope.api.Engine;
import org.nimscope.course.Lesson;
import org.nimscope.course.Lessons;
import org.nimscope.course.Progress;
import org.nimscope.match.Match;
import org.nimscope.rules.BadInputException;
import org.nimscope.terminal.CourseDialogue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "learn",
        description = "Learn to win, one idea at a time, by playing.",
        footerHeading = "%nExamples:%n",
        footer = {"  nimscope learn", "  nimscope learn --list", "  nimscope learn 5"})
final class LearnCommand implements Task {
    @Parameters(
            paramLabel = "LESSON",
            arity = "0..1",
            description = "The number of the lesson to start at (default: 1).")
    int lesson = 1;

    @Option(names = "--list", description = "List the lessons.")
    boolean list;

    @Option(names = "--seed", paramLabel = "S", description = "Repeat the computer's moves.")
    long seed = Match.newSeed();

    @Override
    public int run(Invocation invocation) {
        if (lesson < 1 || lesson > Lessons.ALL.size()) {
            throw new BadInputException("the lessons are 1 to " + Lessons.ALL.size() + "; see them with --list");
        }
        if (list) {
            for (Lesson each : Lessons.ALL) {
                String part = switch (each.part()) {
                    case MAIN -> "";
                    case EXTRA -> " (extra)";
                    case FAMILY -> " (second course)";
                };
                invocation.printer().println(String.format("%2d  %s%s", each.number(), each.title(), part));
            }
            return 0;
        }
        Course course = new Engine(invocation.solver().build()).course();
        new CourseDialogue(invocation.printer(), invocation.prompter(), course)
                .run(course.open(
                        Progress.start(seed), Lessons.ALL.get(lesson - 1).id()));
        return 0;
    }
}
