package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.Help;
import org.nimscope.setwork.Names;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;
import org.nimscope.tutor.Drill;

/**
 * Set work, a drill under way or a pupil's result. It travels as a {@link Code}, whose text is such as
 *
 * <pre>
 * v=2&amp;name=Pupil A&amp;boards=1.2,3.4.5&amp;title=Year 7&amp;answers=B1,none&amp;helped=2ht&amp;at=1&amp;id=80417
 * </pre>
 *
 * <p>Only a result has a name, which comes first so that it can still be read when the code is cut short. The boards
 * are written out, so the work does not depend on any way of dealing them.
 */
public final class DrillLink {
    /** More would make a link too long for some mail programs, and a class's table too wide to read. */
    public static final int MOST_BOARDS = 50;

    private static final String NO_MOVE = "none";
    private static final int NIM_VERSION = 2;

    /** Version 3 added games other than Nim. Work in Nim stays at 2, so that an older nimscope opens it. */
    private static final int VERSION = 3;

    private static final List<String> NAMES = List.of(RuleFields.and(
            "name",
            "boards",
            "help",
            "title",
            "answers",
            "helped",
            "at",
            "id",
            "heapCount",
            "largest",
            "edit",
            "renamed",
            "removed"));
    private static final Pattern HELPED = Pattern.compile("(\\d{1,3})([hwt]{1,3})");

    private DrillLink() {}

    /** Returns a number of boards, having checked that a link can hold them. */
    public static int checkFits(int boards) {
        if (boards < 1 || boards > MOST_BOARDS) {
            throw new BadInputException(say("a link holds 1 to {most} boards, not {number}", MOST_BOARDS, boards));
        }
        return boards;
    }

    public static String write(Sheet sheet) {
        return Code.of(version(sheet) + parts(sheet));
    }

    public static String write(Result result) {
        Result.Correction correction = result.correction();
        return Code.of(version(result.sheet())
                + LinkParts.writeText("name", result.name())
                + parts(result.sheet())
                + (correction.number() == 0 ? "" : "&edit=" + correction.number())
                + LinkParts.writeText("renamed", correction.name())
                + (correction.removed() ? "&removed=1" : ""));
    }

    private static String version(Sheet sheet) {
        return "v=" + (sheet.work().rules() instanceof Rules ? NIM_VERSION : VERSION);
    }

    /** Returns an answer as a link and a class's table both show it. */
    public static String write(Optional<Move> answer) {
        return answer.map(move -> MoveNotation.write(move).replace(" ", "")).orElse(NO_MOVE);
    }

    private static String parts(Sheet sheet) {
        Work work = sheet.work();
        checkFits(work.boards().size());
        List<String> boards = work.boards().stream()
                .map(board -> board.toString().replace(' ', '.'))
                .toList();
        List<String> helped = IntStream.range(0, boards.size())
                .filter(index -> !sheet.helpOn(index).isEmpty())
                .mapToObj(index -> (index + 1) + letters(sheet.helpOn(index)))
                .toList();
        return LinkParts.write("boards", boards)
                + LinkParts.write(work.rules())
                + (work.helpAllowed() ? "" : "&help=0")
                + LinkParts.writeText("title", work.title())
                + LinkParts.write(
                        "heapCount", sheet.kind().heaps().stream().boxed().toList())
                + LinkParts.write(
                        "largest", sheet.kind().largest().stream().boxed().toList())
                + LinkParts.write(
                        "answers",
                        sheet.answers().stream().map(DrillLink::write).toList())
                + LinkParts.write("helped", helped)
                + (sheet.answers().isEmpty() ? "" : "&at=" + sheet.at())
                + (sheet.id() == Sheet.NOBODYS ? "" : "&id=" + sheet.id());
    }

    private static String letters(Set<Help> kinds) {
        return kinds.stream().sorted().map(DrillLink::letter).collect(Collectors.joining());
    }

    private static String letter(Help kind) {
        return switch (kind) {
            case HINT -> "h";
            case WHY -> "w";
            case TABLE -> "t";
        };
    }

    /** Reads the first link of any of the three kinds in a text. */
    public static Sheet read(String text) {
        return sheet(partsIn(text));
    }

    public static Result readResult(String text) {
        return result(partsIn(text));
    }

    private static LinkParts partsIn(String text) {
        if (!EnumSet.of(Links.Kind.DRILL, Links.Kind.RESULT).contains(Links.kindIn(text))) {
            throw new BadInputException(say("that link is for playing, and holds no set work; ask for the work's own"));
        }
        return parts(Links.checkedPartsIn(text).orElseThrow(() -> new BadInputException(FoundLink.damagedText())));
    }

    static LinkParts parts(String link) {
        return new LinkParts(link, VERSION, NAMES);
    }

    /** Version 1 let through a name of which nothing shows. The teacher can rename its row. */
    static Result result(LinkParts parts) {
        String name = parts.decodedText("name");
        return new Result(
                !name.isEmpty() && Names.tidy(name).isEmpty() ? "?" : name,
                sheet(parts),
                new Result.Correction(parts.integer("edit", 0), parts.decodedText("renamed"), parts.flag("removed")));
    }

    /** Returns the name at the start of a damaged link; empty if it cannot be read. */
    static String nameIn(String start) {
        String[] parts = start.split("&", 3);
        try {
            return parts.length == 3 && parts[1].startsWith("name=")
                    ? Names.tidy(LinkParts.decoded(parts[1].substring("name=".length())))
                    : "";
        } catch (BadInputException unreadable) {
            return "";
        }
    }

    static Sheet sheet(LinkParts parts) {
        checkFits(parts.list("boards").size());
        List<Board> boards = parts.list("boards").stream()
                .map(heaps -> Heaps.parse(List.of(heaps.replace('.', ' '))))
                .toList();
        Work work = new Work(parts.rules(), boards, parts.flag("help", true), parts.decodedText("title"));
        List<Optional<Move>> answers = new ArrayList<>();
        for (String answer : parts.list("answers")) {
            if (answers.size() == boards.size()) {
                throw LinkParts.damaged("answers");
            }
            Board board = boards.get(answers.size());
            answers.add(answer.equals(NO_MOVE) ? Optional.empty() : Optional.of(MoveNotation.parse(answer, board)));
        }
        return new Sheet(
                work,
                answers,
                help(parts.list("helped")),
                parts.integer("at", 0),
                parts.number("id", Sheet.NOBODYS),
                new Drill.Kind(parts.optionalInteger("heapCount"), parts.optionalInteger("largest")));
    }

    private static Map<Integer, Set<Help>> help(List<String> items) {
        Map<Integer, Set<Help>> help = new HashMap<>();
        for (String item : items) {
            Matcher helped = HELPED.matcher(item);
            if (!helped.matches()) {
                throw LinkParts.damaged("helped");
            }
            help.put(
                    Integer.parseInt(helped.group(1)) - 1,
                    Arrays.stream(Help.values())
                            .filter(kind -> helped.group(2).contains(letter(kind)))
                            .collect(Collectors.toSet()));
        }
        return help;
    }
}
