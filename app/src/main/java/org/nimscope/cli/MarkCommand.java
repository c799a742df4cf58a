package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.ClassCsv;
import org.nimscope.api.ClassView;
import org.nimscope.api.Engine;
import org.nimscope.files.HandedInFiles;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.HandIns;
import org.nimscope.rules.BadInputException;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.Work;
import org.nimscope.terminal.ClassTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "mark",
        description = "Mark the results that a class has handed in.",
        footerHeading = "%nExamples:%n",
        footer = {"  nimscope mark handed-in/", "  nimscope mark --csv links.txt mail.eml earlier.csv > marks.csv"})
final class MarkCommand implements Task {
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

    @Option(names = "--csv", description = "Print the marks for a spreadsheet.")
    boolean csv;

    @Option(names = "--semicolons", description = "As --csv, for spreadsheets that expect semicolons.")
    boolean semicolons;

    @Override
    public int run(Invocation invocation) throws IOException {
        Optional<Work> wanted = work == null
                ? Optional.empty()
                : Optional.of(DrillLink.read(HandedInFiles.textOrFile(work)).work());
        HandIns handIns = new HandIns();
        for (Path path : paths) {
            if (path.toString().equals("-")) {
                HandedInFiles.read(handIns, "", invocation.prompter().input());
            } else {
                HandedInFiles.read(handIns, path);
            }
        }
        ClassView view = new Engine(invocation.solver().build()).setWork().mark(handIns, wanted);
        List<String> setAside = view.setAside().stream().map(SetAside::describe).toList();
        if (view.book().isEmpty()) {
            // The refusal is one line, with room for one cause.
            setAside.stream().skip(1).forEach(aside -> invocation.printer().warn("set aside " + aside));
            throw new BadInputException("no result could be read; give the links or files that pupils handed in"
                    + (setAside.isEmpty() ? "" : " (" + setAside.get(0) + ")"));
        }
        if (csv || semicolons) {
            invocation
                    .printer()
                    .output()
                    .write(ClassCsv.of(view.book().get(), semicolons ? ';' : ',')
                            .getBytes(UTF_8));
            setAside.forEach(aside -> invocation.printer().warn("set aside " + aside));
        } else {
            new ClassTable(invocation.printer()).print(view);
        }
        return 0;
    }
}
