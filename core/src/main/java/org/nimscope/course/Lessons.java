package org.nimscope.course;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The course, in order. Write for a child of nine: one idea a lesson, short sentences, and no word that an earlier
 * lesson has not taught. Put whatever is said of a board in brackets, as {@link Claims} describes.
 */
public final class Lessons {
    public static final List<Lesson> ALL = Stream.of(PlainLessons.ALL, ExtraLessons.ALL, FamilyLessons.ALL)
            .flatMap(List::stream)
            .toList();

    private Lessons() {}

    public static Optional<Lesson> withId(String id) {
        return ALL.stream().filter(lesson -> lesson.id().equals(id)).findFirst();
    }
}
