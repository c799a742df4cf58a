package org.nimscope.markbook;

import static org.nimscope.words.Words.say;

import java.util.List;
import org.nimscope.rules.BadInputException;
import org.nimscope.setwork.Names;

/**
 * The pupils of one class, in the teacher's order.
 *
 * @param id stays the same when the list is edited
 */
public record ClassList(long id, int edit, String title, List<String> pupils) implements Note {
    /** A year group fits, and the list's code still fits one cell of a spreadsheet. */
    public static final int MOST_PUPILS = 500;

    public ClassList {
        title = Names.tidy(title);
        if (title.isEmpty() || title.length() > Names.LONGEST) {
            throw new BadInputException(
                    say("give the class a name of at most {most} letters, such as 7A", Names.LONGEST));
        }
        if (pupils.isEmpty() || pupils.size() > MOST_PUPILS) {
            throw wrongSize();
        }
        pupils = pupils.stream().map(Names::ofPupil).toList();
    }

    public static BadInputException wrongSize() {
        return new BadInputException(say("a class list has 1 to {most} names, one on each line", MOST_PUPILS));
    }

    /** Returns a new class. Its id comes from what it holds, so a list that is given twice is one class. */
    public static ClassList of(String title, List<String> pupils) {
        return new ClassList(Math.abs((long) (title + pupils).hashCode()), 0, title, pupils);
    }
}
