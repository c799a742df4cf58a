package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.nimscope.markbook.Note;
import org.nimscope.markbook.Register;
import org.nimscope.rules.BadInputException;
import org.nimscope.setwork.Alphabet;
import org.nimscope.setwork.HandedIn;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.SetAside.Reason;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;

/** Finds pupils' results in whatever a teacher has collected: their files, links, a spreadsheet, mail, a zip. */
public final class HandIns {
    private static final int LONGEST_NAME_SHOWN = 60;

    /** Chat shortens the text of a link and not its address. A damaged link that begins like a whole one is that. */
    private static final int START_THAT_IDENTIFIES = 24;

    private final List<HandedIn> results = new ArrayList<>();
    private final Set<Work> works = new LinkedHashSet<>();
    private final List<Note> notes = new ArrayList<>();
    private final List<SetAside> unread = new ArrayList<>();

    /** Returns the small file that a pupil can hand in instead of the link. */
    public static String file(Result result) {
        return say("A Nim result. Give this file to your teacher.") + "\n" + DrillLink.write(result) + "\n";
    }

    /** Returns the small file that a teacher can hand out instead of the link. */
    public static String file(Work work) {
        return say("Nim work. Open nimscope, choose “Paste a link or code”, and give it this file or the code below.")
                + "\n" + DrillLink.write(Sheet.blank(work)) + "\n";
    }

    public List<HandedIn> results() {
        return List.copyOf(results);
    }

    /** Returns the work that came as it was handed out, with no name on it. */
    public List<Work> works() {
        return List.copyOf(works);
    }

    /** Returns the class lists, assignments and dates that came in a saved markbook. */
    public List<Note> notes() {
        return List.copyOf(notes);
    }

    public Register register(Alphabet alphabet) {
        Register register = new Register(alphabet);
        results.forEach(register::add);
        works.forEach(register::add);
        notes.forEach(register::add);
        return register;
    }

    public List<SetAside> unread() {
        return List.copyOf(unread);
    }

    /** Reads one text. The source is its file's name, or empty if it was pasted. */
    public void add(String source, String text) {
        add(source, text.getBytes(UTF_8));
    }

    /** Reads a file of any kind. Each mail, attachment or entry in it gives a result, or is named as unread. */
    public void add(String source, byte[] content) {
        if (!source.isEmpty() || !new String(content, UTF_8).isBlank()) {
            Parcel parcel = new Parcel(source);
            parcel.open(content);
            read(parcel);
        }
    }

    /** Notes a file or a folder that could not be opened. */
    public void addUnreadable(String source, String reason) {
        unread.add(damaged(source, "", reason));
    }

    private void read(Parcel parcel) {
        String source = parcel.where;
        List<FoundLink> links = withoutEchoes(parcel);
        parcel.faults.forEach(fault -> unread.add(damaged(source, parcel.sender, fault)));
        if (links.isEmpty() && parcel.inside.isEmpty() && parcel.faults.isEmpty()) {
            String why = parcel.hasText
                    ? say("There is no result in it.")
                    : say("It is not text, so no result can be read from it.");
            unread.add(new SetAside(named(source), parcel.sender, Reason.NO_RESULT, why));
        }
        boolean hasResult = hasResult(parcel);
        for (FoundLink found : links) {
            String where = source.isEmpty()
                    ? say("line {number}", found.line())
                    : links.size() == 1 ? source : say("{file} line {number}", source, found.line());
            try {
                read(where, parcel.sender, found, hasResult);
            } catch (BadInputException bad) {
                String name = DrillLink.nameIn(found.link());
                boolean isKnown = !name.isEmpty() && name.length() <= LONGEST_NAME_SHOWN;
                unread.add(damaged(where, isKnown ? name : parcel.sender, String.valueOf(bad.getMessage())));
            }
        }
        parcel.inside.forEach(this::read);
    }

    private static boolean hasResult(Parcel parcel) {
        return parcel.links.stream().anyMatch(found -> found.link().contains("&name="))
                || parcel.inside.stream().anyMatch(HandIns::hasResult);
    }

    private static List<FoundLink> withoutEchoes(Parcel parcel) {
        List<FoundLink> links = parcel.links;
        List<String> whole =
                links.stream().filter(FoundLink::isWhole).map(FoundLink::link).toList();
        Set<String> seen = new HashSet<>();
        return links.stream()
                .filter(found ->
                        found.isWhole() ? seen.add(found.link()) || !parcel.mayEcho : !isShortened(found.link(), whole))
                .toList();
    }

    private static boolean isShortened(String start, List<String> whole) {
        // Its last character may be half of one.
        String sure = start.substring(0, Math.max(0, start.length() - 1));
        return sure.length() >= START_THAT_IDENTIFIES && whole.stream().anyMatch(link -> link.startsWith(sure));
    }

    /** A reply often quotes the teacher's own link, which is worth a word only where no result came with it. */
    private void read(String where, String sender, FoundLink found, boolean besideAResult) {
        if (!found.isWhole()) {
            throw new BadInputException(found.damage().orElseThrow());
        }
        RegisterEntry entry = RegisterEntry.ofLink(found.link()).orElse(null);
        if (entry instanceof RegisterEntry.OfResult handed) {
            results.add(new HandedIn(where, handed.result()));
            return;
        }
        if (entry instanceof RegisterEntry.OfNote noted) {
            notes.add(noted.note());
            return;
        }
        if (entry instanceof RegisterEntry.OfWork work) {
            works.add(work.set());
        }
        if (!besideAResult) {
            unread.add(new SetAside(
                    where,
                    sender,
                    Reason.NO_RESULT,
                    say("It is a link to play, not a result, which has the pupil's name.")));
        }
    }

    private static String named(String source) {
        return source.isEmpty() ? say("the pasted text") : source;
    }

    private static SetAside damaged(String where, String name, String reason) {
        return new SetAside(named(where), name, Reason.DAMAGED, say("It cannot be read: {reason}.", reason));
    }
}
