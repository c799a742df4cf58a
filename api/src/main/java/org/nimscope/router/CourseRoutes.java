package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.nimscope.api.Course;
import org.nimscope.api.CourseView;
import org.nimscope.course.Commentary;
import org.nimscope.course.Lesson;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Lessons;
import org.nimscope.course.Progress;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.notation.CourseState;
import org.nimscope.play.Game;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.tutor.Columns;
import org.nimscope.words.Labels;

/** The routes of {@link Course}. A pupil's state goes in, and a view with the new state comes out. */
record CourseRoutes(Course course) {
    JsonObject view(Fields request) {
        return json(course.view(resumed(request.only("state", "kept"))));
    }

    JsonObject open(Fields request) {
        return json(course.open(resumed(request.only("state", "kept", "lesson")), request.text("lesson")));
    }

    JsonObject choose(Fields request) {
        Side pupil = switch (request.only("state", "kept", "first").text("first")) {
            case "you" -> Side.FIRST;
            case "computer" -> Side.SECOND;
            default -> throw new BadInputException(say("\"first\" must be you or computer"));
        };
        return json(course.choose(progress(request), pupil));
    }

    JsonObject move(Fields request) {
        Progress progress = progress(request.only("state", "kept", "take", "leaves", "cut"));
        Game game = progress.attempt().game();
        return json(course.move(progress, Wire.requiredMove(request, game.ruleset(), game.board())));
    }

    JsonObject mark(Fields request) {
        return json(course.mark(progress(request.only("state", "kept", "answer")), request.integer("answer")));
    }

    /** Returns the route for a step that needs nothing but the state. */
    Function<Fields, JsonObject> step(BiFunction<Course, Progress, CourseView> step) {
        return request -> json(step.apply(course, progress(request.only("state", "kept"))));
    }

    private Progress resumed(Fields request) {
        return withKept(course.resume(request.optionalText("state"), Match.newSeed()), request);
    }

    private static Progress progress(Fields request) {
        return withKept(CourseState.read(request.text("state")), request);
    }

    /** Each tab has its own board, but the finished lessons are the device's, which another tab may have added to. */
    private static Progress withKept(Progress progress, Fields request) {
        return request.has("kept") ? progress.withDone(CourseState.salvage(request.text("kept"))) : progress;
    }

    private static JsonObject realGame(Game game) {
        JsonObject rules = game.ruleset() instanceof Rules ? Json.object() : Wire.rules(game.ruleset());
        return Wire.gameOffer(
                say("Play a real game"),
                rules.put("heaps", game.start().heaps()).put("level", CourseView.REAL_GAME_LEVEL.label()));
    }

    private static JsonObject json(CourseView view) {
        Progress progress = view.progress();
        LessonTry attempt = view.attempt();
        Lesson lesson = attempt.lesson();
        Game game = attempt.game();
        Commentary said = view.commentary();
        List<long[]> groups =
                Arrays.stream(game.board().heaps()).mapToObj(Columns::groups).toList();
        return Json.object()
                .put("state", CourseState.write(progress))
                .putEach(
                        "lessons",
                        Lessons.ALL,
                        each -> heading(each)
                                .put("done", progress.done().contains(each.id()))
                                .put("current", each.equals(lesson)))
                .put("complete", progress.isComplete())
                .put("lesson", heading(lesson).put("idea", lesson.idea()))
                .put("number", attempt.index() + 1)
                .put("count", lesson.challenges().size())
                .put("prompt", said.prompt())
                .put("canChooseAgain", said.hasChosen())
                .put("realGame", progress.realGame().map(CourseRoutes::realGame))
                .put("rulesText", game.ruleset().toString())
                .put("picture", Labels.of(attempt.challenge().picture()))
                .putRows("groups", groups)
                .put("start", game.start().heaps())
                .put("before", PositionJson.of(view.before()))
                .putEach("shown", view.shown(), PositionJson::shown)
                .put("position", PositionJson.of(game))
                .put("chart", attempt.challenge().chart().map(chart -> ChartJson.of(chart, attempt)))
                .put("stage", Labels.of(view.stage()))
                .put("text", said.text())
                .put("moral", view.moral())
                .putTexts("hints", view.hints())
                .put("canHint", view.canHint())
                .put("canRetry", view.canRetry())
                .put("next", view.next());
    }

    private static JsonObject heading(Lesson lesson) {
        return Json.object()
                .put("id", lesson.id())
                .put("number", lesson.number())
                .put("title", say(lesson.title()))
                .put("part", Labels.of(lesson.part()))
                .put("optional", lesson.isOptional());
    }
}
