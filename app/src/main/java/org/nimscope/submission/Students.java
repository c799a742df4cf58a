package org.nimscope.submission;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells whose each file is: a file or a folder at the top is a student, who is named by it. */
final class Students {
    /** How Moodle, Blackboard and Canvas name each part of a student's work: first the student, and then the part. */
    private static final List<Pattern> PLATFORMS = Stream.of(
                    "(.+_\\d+)_assignsubmission_[a-z]+_?(.*)",
                    "(.+_attempt_[\\d-]+)[_.](.+)",
                    "([a-z-]+(?:_LATE|_late)?_\\d{3,})_\\d{3,}_(.+)")
            .map(Pattern::compile)
            .toList();

    private Students() {}

    /** Zipping a class's folder puts that folder around all in the zip. A folder with one file, or a main one, is a student's. */
    static List<Item> withoutClassFolder(List<Item> items) {
        List<Item> inside = Item.insideOnlyFolder(items);
        boolean isOneStudent = inside.stream()
                .filter(Item::isLooseFile)
                .anyMatch(file ->
                        inside.size() == 1 || FileNames.stem(file.name()).equalsIgnoreCase("main"));
        return inside.isEmpty() || isOneStudent ? items : withoutClassFolder(inside);
    }

    /** Name.pdf goes with Name.py. Name.py and Name.java are two students, who keep their endings to be told apart. */
    static Map<String, List<Item>> sort(List<Item> items, Predicate<String> isSource) {
        Map<String, List<Item>> byStem = withPartsJoined(items).stream()
                .collect(Collectors.groupingBy(item -> item.isLooseFile() ? FileNames.stem(item.name()) : item.top()));
        Map<String, List<Item>> students = new HashMap<>();
        byStem.forEach((stem, same) -> {
            long programs = same.stream()
                    .filter(item -> !item.isLooseFile() || item.isZip() || isSource.test(item.name()))
                    .map(Item::top)
                    .distinct()
                    .count();
            for (Item item : same) {
                students.computeIfAbsent(programs > 1 ? item.top() : stem, student -> new ArrayList<>())
                        .add(item.isLooseFile() ? item : item.withoutFirstFolder());
            }
        });
        return students;
    }

    /** Puts in one folder the parts that a platform has laid side by side. A start that all names share is no student. */
    private static List<Item> withPartsJoined(List<Item> items) {
        Map<String, Long> parts = items.stream()
                .map(Item::top)
                .distinct()
                .collect(Collectors.groupingBy(
                        top -> onPlatform(top).map(name -> name.group(1)).orElse(top), Collectors.counting()));
        return items.stream()
                .map(item -> onPlatform(item.top())
                        .filter(name -> parts.size() > 1 && parts.getOrDefault(name.group(1), 0L) > 1)
                        .map(name -> asPart(item, name.group(2)).within(name.group(1)))
                        .orElse(item))
                .toList();
    }

    /** A file gets back the name that the student gave it, by which the others import it. */
    private static Item asPart(Item item, String ownName) {
        if (!item.isLooseFile()) {
            return item.withoutFirstFolder();
        }
        return ownName.isEmpty() || ownName.startsWith(".") ? item : new Item(List.of(ownName), item.content());
    }

    private static Optional<Matcher> onPlatform(String name) {
        return PLATFORMS.stream()
                .map(pattern -> pattern.matcher(name))
                .filter(Matcher::matches)
                .findFirst();
    }
}
