package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.ClassCsv;
import org.nimscope.api.ClassView;
import org.nimscope.api.Engine;
import org.nimscope.api.MarkbookCsv;
import org.nimscope.api.MarkbookView;
import org.nimscope.api.Markbooks;
import org.nimscope.api.SetWork;
import org.nimscope.files.HandedInFiles;
import org.nimscope.files.TextLines;
import org.nimscope.markbook.ClassList;
import org.nimscope.markbook.Register;
import org.nimscope.markbook.WorkMarks;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.HandIns;
import org.nimscope.rules.BadInputException;
import org.nimscope.setwork.Names;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.Work;
import org.nimscope.terminal.ClassTable;
import org.nimscope.terminal.MarkbookTable;
import org.nimscope.words.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "mark",
        description = "Mark the results that a class has handed in.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope mark handed-in/",
            "  nimscope mark --csv links.txt mail.eml earlier.csv > marks.csv",
            "  nimscope mark --all-work --class 7a.txt --csv autumn/ > markbook.csv"
        })
final class MarkCommand implements Task {
    /** A saved markbook can serve as the list, and that of a year group has a few megabytes. */
    private static final int LONGEST_CLASS_LIST = 16 << 20;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description =
                    "Pupils' files, saved mails (.eml, .mbox, .msg), a class's CSV, any text with their links or codes in it, or a folder or zip of those; - is standard input.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--work",
            paramLabel = "LINK",
            description = "The link, code or file that you set (default: the work that most results are for).")
    @Nullable
    String work;

    @Option(
            names = "--all-work",
            description = "Make a markbook: a row for each pupil, and a column for each piece of work.")
    boolean allWork;

    @Option(
            names = "--class",
            paramLabel = "LIST",
            description =
                    "For --all-work: a file with the class's names, one on each line, or a CSV with a column of them. Give one for each class.")
    List<Path> classLists = new ArrayList<>();

    @Option(names = "--csv", description = "Print the marks for a spreadsheet.")
    boolean csv;

    @Option(names = "--semicolons", description = "As --csv, for spreadsheets that expect semicolons.")
    boolean semicolons;

    @Override
    public int run(Invocation invocation) throws IOException {
        if (allWork && work != null) {
            throw new BadInputException(
                    "--work chooses one piece of work, and --all-work takes them all; give one of them");
        }
        if (!classLists.isEmpty() && !allWork) {
            throw new BadInputException("--class is for a markbook; add --all-work");
        }
        Engine engine = new Engine(invocation.solver().build());
        if (allWork) {
            markAll(invocation, engine.markbooks());
        } else {
            markOne(invocation, engine.setWork());
        }
        return 0;
    }

    private void markOne(Invocation invocation, SetWork setWork) throws IOException {
        Optional<Work> wanted = work == null
                ? Optional.empty()
                : Optional.of(DrillLink.read(HandedInFiles.textOrFile(work)).work());
        ClassView view = setWork.mark(read(invocation), wanted);
        WorkMarks marks = view.book().orElseThrow(() -> nothingRead(invocation, view.setAside()));
        if (csv || semicolons) {
            write(invocation, ClassCsv.of(marks, separator()), view.setAside());
        } else {
            new ClassTable(invocation.printer()).print(view);
        }
    }

    private void markAll(Invocation invocation, Markbooks markbooks) throws IOException {
        List<ClassList> given = new ArrayList<>();
        for (Path file : classLists) {
            given.add(readClass(invocation, markbooks, file));
        }
        HandIns handIns = read(invocation);
        if (handIns.results().isEmpty() && handIns.notes().isEmpty()) {
            throw nothingRead(invocation, handIns.unread());
        }
        Register register = markbooks.registerOf(handIns);
        List<ClassList> classes = given.stream().map(register::addOrUpdate).toList();
        MarkbookView view =
                markbooks.mark(register, classes.size() == 1 ? Optional.of(classes.get(0)) : Optional.empty());
        if (csv || semicolons) {
            write(invocation, MarkbookCsv.of(view, separator()), handIns.unread());
            view.book()
                    .apart()
                    .forEach(row -> invocation
                            .printer()
                            .warn(UserText.quote(row.name()) + " is in a row of its own. " + view.whyApart(row)));
        } else {
            new MarkbookTable(invocation.printer()).print(view, handIns.unread());
        }
    }

    /** The class is named for its file. */
    private static ClassList readClass(Invocation invocation, Markbooks markbooks, Path file) throws IOException {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.\\w+$", "");
        byte[] bytes;
        try (InputStream in = TextLines.open(file)) {
            bytes = in.readNBytes(LONGEST_CLASS_LIST + 1);
        }
        String text = TextLines.whole(
                new ByteArrayInputStream(bytes),
                LONGEST_CLASS_LIST,
                "it is too large to be a class list; give the names alone");
        ClassList list =
                ClassList.of(name.substring(0, Math.min(name.length(), Names.LONGEST)), markbooks.namesIn(text));
        String encoding = TextLines.encodingOf(new ByteArrayInputStream(bytes)).name();
        if (!encoding.startsWith("UTF-")) {
            invocation.note(UserText.printable(file.toString()) + " was taken to be in " + encoding
                    + ". If its names look wrong, save it as UTF-8.");
        }
        return list;
    }

    private HandIns read(Invocation invocation) throws IOException {
        HandIns handIns = new HandIns();
        for (Path path : paths) {
            if (path.toString().equals("-")) {
                HandedInFiles.read(handIns, "", invocation.prompter().input());
            } else {
                HandedInFiles.read(handIns, path);
            }
        }
        return handIns;
    }

    private char separator() {
        return semicolons ? ';' : ',';
    }

    private static void write(Invocation invocation, String table, List<SetAside> setAside) throws IOException {
        invocation.printer().output().write(table.getBytes(UTF_8));
        setAside.forEach(aside -> invocation.printer().warn("set aside " + aside.describe()));
    }

    /** The refusal is one line, with room for one cause. The others are said before it. */
    private static BadInputException nothingRead(Invocation invocation, List<SetAside> setAside) {
        setAside.stream().skip(1).forEach(aside -> invocation.printer().warn("set aside " + aside.describe()));
        return new BadInputException("no result could be read; give the links or files that pupils handed in"
                + (setAside.isEmpty() ? "" : " (" + setAside.get(0).describe() + ")"));
    }
}
