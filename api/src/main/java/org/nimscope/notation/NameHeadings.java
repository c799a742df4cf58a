package org.nimscope.notation;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.setwork.Spelling;

/** Tells which columns of a class list hold the names, by headings in the pages' languages and a few near them. */
final class NameHeadings {
    /** Each word is as {@link Spelling} has it. */
    private static final List<String> FIRST =
            words("first firstname forename given givenname prenom vorname rufname voornaam");

    private static final List<String> LAST = words("last lastname surname family familyname longname famille nachname"
            + " familienname apellido apellidos achternaam cognome sobrenome");

    /** A whole name; or, beside one of the other two, the rest of it. A heading with none of these comes second. */
    private static final List<String> NAME = words("name names fullname nom noms nombre nombres nome naam");

    private static final List<String> PUPIL = words("pupil pupils pupilname student students studentname eleve eleves"
            + " leleve schuler schulerin schuler/in alumno alumnos alumno/a estudiante");

    /** These may stand in a heading, and make none. So Parent name and Student ID are no headings of a name. */
    private static final List<String> BETWEEN =
            words("full legal preferred complet completo de del y et und and primer segundo");

    private enum Part {
        FIRST_NAME,
        NAME,
        PUPIL,
        LAST_NAME,
        NONE
    }

    private NameHeadings() {}

    /** Returns the columns in the order of a name's parts; none if the cells are no header. */
    static List<Integer> columns(List<Spelling> cells) {
        List<Part> parts = cells.stream().map(NameHeadings::partOf).toList();
        List<Integer> last = IntStream.range(0, parts.size())
                .filter(column -> parts.get(column) == Part.LAST_NAME)
                .boxed()
                .toList();
        int first = parts.indexOf(Part.FIRST_NAME);
        int rest = parts.indexOf(parts.contains(Part.NAME) ? Part.NAME : Part.PUPIL);
        // Last is a surname too, so that word makes no header by itself.
        if (first < 0
                && rest < 0
                && last.stream().allMatch(column -> cells.get(column).plain().equals("last"))) {
            return List.of();
        }
        return Stream.concat(Stream.of(first, first >= 0 && !last.isEmpty() ? -1 : rest), last.stream())
                .filter(column -> column >= 0)
                .toList();
    }

    private static Part partOf(Spelling heading) {
        List<String> words = heading.words();
        boolean isFirst = words.stream().anyMatch(FIRST::contains);
        boolean isLast = words.stream().anyMatch(LAST::contains);
        // Apellido 1 is a heading, and Pupil 1 is a name.
        boolean isHeading = words.stream()
                .allMatch(word -> Stream.of(FIRST, LAST, NAME, PUPIL, BETWEEN).anyMatch(list -> list.contains(word))
                        || (isLast && List.of("1", "2").contains(word)));
        if (!isHeading) {
            return Part.NONE;
        }
        if (isFirst != isLast) {
            return isFirst ? Part.FIRST_NAME : Part.LAST_NAME;
        }
        return isFirst || words.stream().anyMatch(NAME::contains)
                ? Part.NAME
                : words.stream().anyMatch(PUPIL::contains) ? Part.PUPIL : Part.NONE;
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }
}
