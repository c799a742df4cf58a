package org.nimscope.terminal;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;

/** The column of names down the side of a class's table. */
record NameColumn(int width) {
    /** A longer name gets a line of its own, so that it does not squeeze the marks of the whole class. */
    private static final int WIDEST = 20;

    NameColumn(List<String> names, String heading) {
        this(names.stream()
                .mapToInt(NameColumn::widthOf)
                .filter(each -> each <= WIDEST)
                .reduce(heading.length(), Math::max));
    }

    /** Returns a name, and after it the cells of some columns. */
    String row(String name, int cellWidth, int from, int to, IntFunction<Object> cell) {
        return name
                + (widthOf(name) > width ? "\n" + " ".repeat(width) : " ".repeat(width - widthOf(name)))
                + IntStream.range(from, to)
                        .mapToObj(column -> Style.padLeft(cell.apply(column), cellWidth))
                        .collect(Collectors.joining());
    }

    private static int widthOf(String name) {
        return new AttributedString(name).columnLength();
    }
}
