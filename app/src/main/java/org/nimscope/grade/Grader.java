package org.nimscope.grade;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.nimscope.process.AllCores;
import org.nimscope.solver.Budget;
import org.nimscope.submission.Convention;
import org.nimscope.submission.Failure;
import org.nimscope.submission.Miss;
import org.nimscope.submission.Reply;
import org.nimscope.submission.StudentProgram;

/** Gives an exam to a class, and marks the answers. */
public final class Grader {
    private final Exam exam;
    private final Examiner examiner;

    public Grader(Exam exam, Examiner examiner) {
        this.exam = exam;
        this.examiner = examiner;
    }

    /** Returns a grade for each program, in their order. If it is stopped, it throws rather than return some. */
    public List<Grade> grade(List<StudentProgram> programs, BooleanSupplier stopped, Budget.Progress progress)
            throws IOException, InterruptedException {
        Map<StudentProgram, Sitting> sittings = new LinkedHashMap<>();
        for (StudentProgram program : programs) {
            if (program instanceof StudentProgram.Ready ready) {
                sittings.put(program, new Sitting(ready, exam, stopped));
            }
        }
        record Part(Sitting sitting, BoardKind kind) {}
        // Kind by kind, so that the cores seldom wait for the same program's first boards.
        List<Part> parts = exam.kinds().stream()
                .flatMap(kind -> sittings.values().stream().map(sitting -> new Part(sitting, kind)))
                .toList();
        AtomicInteger done = new AtomicInteger();
        AllCores.map(parts, part -> {
            part.sitting.answer(part.kind);
            progress.report(done.incrementAndGet(), parts.size());
            return part;
        });
        return programs.stream()
                .map(program -> grade(program, Optional.ofNullable(sittings.get(program))))
                .toList();
    }

    private Grade grade(StudentProgram program, Optional<Sitting> sitting) {
        List<Grade.Wrong> wrong = wrong(sitting, exam.convention());
        Optional<Grade.Otherwise> otherwise = Convention.ALL.stream()
                .filter(other -> !wrong.isEmpty() && !other.equals(exam.convention()))
                .map(other -> new Grade.Otherwise(
                        other, exam.boards().size() - wrong(sitting, other).size()))
                .max(Comparator.comparingInt(Grade.Otherwise::right))
                // Any convention makes a few answers right by chance.
                .filter(best -> best.right() > exam.boards().size() - wrong.size()
                        && 2 * best.right() > exam.boards().size());
        return new Grade(exam, program, wrong, otherwise);
    }

    private List<Grade.Wrong> wrong(Optional<Sitting> sitting, Convention convention) {
        List<Grade.Wrong> wrong = new ArrayList<>();
        for (SetBoard set : exam.boards()) {
            Optional<Reply> reply = sitting.flatMap(answers -> answers.replyTo(set));
            try {
                mark(set, reply.orElseThrow(() -> new Miss(Failure.NOT_TRIED, "It was not tried.")), convention);
            } catch (Miss miss) {
                wrong.add(new Grade.Wrong(
                        set,
                        miss.failure(),
                        miss.sentence(),
                        reply.filter(given -> given.status() != 0)
                                .map(Reply::errors)
                                .orElse("")));
            }
        }
        return wrong;
    }

    private void mark(SetBoard set, Reply reply, Convention convention) throws Miss {
        Reply.Answer answer = reply.answer(convention, exam.rules());
        if (!examiner.isRight(set, answer.move())) {
            throw new Miss(
                    Failure.LOSING_MOVE,
                    "Its answer was " + answer.line().quoted() + ", which leaves "
                            + exam.rules().apply(set.board(), answer.move()) + ". From there the opponent can win.");
        }
    }
}
