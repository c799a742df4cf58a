package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimscope.markbook.ClassList;
import org.nimscope.rules.BadInputException;
import org.nimscope.setwork.Names;
import org.nimscope.setwork.Spellings;
import org.nimscope.words.UserText;

/** Reads the names in a class list: typed a name a line, copied from a spreadsheet, or saved by a school's system. */
public final class ClassListText {
    /** A school's export may have a title, a date and the like above its headings. */
    private static final int MOST_ROWS_ABOVE = 5;

    /** Longer text is no name or heading, and the browser's patterns overflow on it. */
    private static final int LONGEST_CELL = 200;

    /** A number or a bullet before a name, or a mail address after it. */
    private static final Pattern BESIDE_A_NAME =
            Pattern.compile("^(\\d{1,3}[.):] ?|\\d{1,3} |[-*\u2022]( |$))|<.*@.*>$");

    private static final Pattern CLASS_TITLE = Pattern.compile("(?i)(class|year|form|classe|klasse|clase) \\d.*");

    private record Row(long line, List<String> cells) {
        List<String> filled() {
            return cells.stream().filter(cell -> !cell.isBlank()).toList();
        }
    }

    private final Spellings spellings;
    private final List<Row> rows = new ArrayList<>();
    private final char separator;

    private ClassListText(String text, Spellings spellings) {
        this.spellings = spellings;
        separator = separatorOf(text);
        try {
            for (CsvRecord row : CsvReader.builder()
                    .fieldSeparator(separator)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowExtraCharsAfterClosingQuote(true)
                    .allowUnclosedQuote(false)
                    .ofCsvRecord(text)) {
                add(new Row(row.getStartingLineNumber(), row.getFields()));
            }
        } catch (CsvParseException malformed) {
            throw new BadInputException(say("a quote in the class list is never closed; close it, or remove it"));
        }
    }

    public static List<String> read(String text, Spellings spellings) {
        return new ClassListText(text.replace("\uFEFF", ""), spellings).names();
    }

    /** Returns text to be edited, which reads back as the same names. */
    public static String write(List<String> names) {
        return names.stream()
                .map(name -> name.chars().anyMatch(sign -> ";|\"".indexOf(sign) >= 0)
                                || name.indexOf(',') != name.lastIndexOf(',')
                        ? '"' + name.replace("\"", "\"\"") + '"'
                        : name)
                .collect(Collectors.joining("\n"));
    }

    /** The one that most lines have, so that a semicolon in one remark changes nothing. */
    private static char separatorOf(String text) {
        List<Character> used = Stream.of(text.split("[\r\n]", ClassList.MOST_PUPILS))
                .map(BoardLine::separatorOf)
                .filter(separator -> separator != BoardLine.BLANKS)
                .toList();
        return used.stream()
                .distinct()
                .max(Comparator.comparingInt(separator -> Collections.frequency(used, separator)))
                .orElse(',');
    }

    private void add(Row row) {
        String line = String.join(" ", row.filled()).strip();
        boolean isComment = line.startsWith("#") && !row.cells().get(0).strip().equals("#");
        boolean isRuled = line.chars().allMatch(sign -> "-=_`: ".indexOf(sign) >= 0);
        boolean isTitle = (row.filled().size() == 1 && tidy(line).contains(":"))
                || (rows.isEmpty() && CLASS_TITLE.matcher(tidy(line)).matches());
        if (!isRuled && !isComment && !line.startsWith("sep=") && !isTitle) {
            rows.add(row);
        }
        if (rows.size() > ClassList.MOST_PUPILS + MOST_ROWS_ABOVE + 1) {
            throw ClassList.wrongSize();
        }
    }

    private List<String> names() {
        Optional<Row> header = rows.stream()
                .limit(MOST_ROWS_ABOVE + 1)
                .filter(row -> !nameColumns(row).isEmpty())
                .findFirst();
        List<Row> below = rows.subList(header.map(row -> rows.indexOf(row) + 1).orElse(0), rows.size());
        // A header of one cell says nothing about the commas below it.
        List<Integer> columns = header.filter(row -> row.cells().size() > 1)
                .map(this::nameColumns)
                .orElse(List.of());
        Map<String, String> names = new LinkedHashMap<>();
        for (Row row : header.isEmpty() && isOneLineOfNames() ? oneRowEach(rows.get(0)) : below) {
            try {
                String name = Names.ofPupil(columns.isEmpty() ? withoutHeader(row) : under(columns, row));
                if (names.put(spellings.of(name).exact(), name) != null) {
                    throw new BadInputException(say(
                            "{name} is there twice; remove one, or tell them apart by an initial",
                            UserText.quote(name)));
                }
            } catch (BadInputException bad) {
                throw new BadInputException(
                        say("line {number} of the class list: {reason}", row.line(), String.valueOf(bad.getMessage())));
            }
        }
        return List.copyOf(names.values());
    }

    /** "Lee, Ann" is one name, and "Ann, Ben, Cy" is three. */
    private boolean isOneLineOfNames() {
        return rows.size() == 1 && rows.get(0).filled().size() > 2;
    }

    private static List<Row> oneRowEach(Row row) {
        return row.filled().stream()
                .map(cell -> new Row(row.line(), List.of(cell)))
                .toList();
    }

    private List<Integer> nameColumns(Row row) {
        return NameHeadings.columns(
                row.cells().stream().map(cell -> spellings.of(tidy(cell))).toList());
    }

    private static String under(List<Integer> columns, Row row) {
        return joined(
                columns.stream()
                        .filter(column -> column < row.cells().size())
                        .map(column -> tidy(row.cells().get(column)))
                        .toList(),
                " ");
    }

    /** Two cells are one name if they are written like "Lee, Ann", or if the first column holds single words. */
    private String withoutHeader(Row row) {
        List<String> parts = partsOf(row);
        boolean isSurnameFirst =
                separator == ',' && row.cells().get(row.cells().size() - 1).startsWith(" ");
        if (parts.size() > 2 || (parts.size() == 2 && !isSurnameFirst && startsWithWholeNames())) {
            throw new BadInputException(
                    say("any of its cells could be the name; give the names alone, or head their column “Name”"));
        }
        return joined(parts, isSurnameFirst ? ", " : " ");
    }

    /** Numbers, dates, classes such as 7A and mail addresses are left out. */
    private static List<String> partsOf(Row row) {
        return row.filled().stream()
                .map(ClassListText::tidy)
                .filter(cell -> row.filled().size() == 1
                        || !(cell.isEmpty() || cell.contains("@") || Character.isDigit(cell.charAt(0))))
                .toList();
    }

    private boolean startsWithWholeNames() {
        // Ten rows tell as much as five hundred, and this is asked for each.
        List<String> firsts = rows.stream()
                .limit(10)
                .flatMap(row -> partsOf(row).stream().limit(1))
                .toList();
        return 2 * firsts.stream().filter(cell -> cell.contains(" ")).count() > firsts.size();
    }

    private static String joined(List<String> parts, String between) {
        String name = Names.tidy(String.join(between, parts));
        if (name.isEmpty()) {
            throw new BadInputException(say("it has no name; give it one, or remove it"));
        }
        return name;
    }

    private static String tidy(String cell) {
        String start = Names.tidy(cell.substring(0, Math.min(cell.length(), LONGEST_CELL)));
        return BESIDE_A_NAME.matcher(start).replaceAll("").strip();
    }
}
