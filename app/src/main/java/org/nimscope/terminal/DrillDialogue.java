package org.nimscope.terminal;

import java.util.Optional;
import org.nimscope.api.DrillView;
import org.nimscope.api.Engine;
import org.nimscope.notation.MoveNotation;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.Help;
import org.nimscope.setwork.Sheet;

/** A drill at the terminal. */
public record DrillDialogue(Printer printer, Prompter prompter, Engine engine) {
    /** Returns the drill as it stood when it ended or the pupil left. */
    public DrillView run(DrillView start) {
        printer.say(start.rules()
                + (start.rules() instanceof Rules
                        ? " Type a winning move, such as A1, or none if there is none; quit stops."
                        : " Type a winning move, or none if there is none; quit stops. "
                                + HowToMove.on(start.rules(), start.board())));
        DrillView view = start.state() == DrillView.State.ASKING ? ask(start) : start;
        while (view.state() == DrillView.State.ANSWERED) {
            view = ask(engine.drills().view(view.sheet().next()));
        }
        return view;
    }

    /** Returns the drill with this board answered, unless the pupil left. */
    private DrillView ask(DrillView asked) {
        printer.println("\nBoard " + asked.number() + " of " + asked.count());
        new Drawing(printer).board(asked.rules(), asked.board());
        Coach coach = new Coach(printer, engine.boards(), asked.rules(), asked.board());
        DrillView view = asked;
        while (view.state() == DrillView.State.ASKING) {
            TypedLine line = prompter.ask("Winning move, or none> ", "quit");
            if (line.isQuit()) {
                break;
            }
            try {
                view = obey(line, view, coach);
            } catch (BadInputException wrong) {
                printer.say(Style.sentence(wrong));
            }
        }
        return view;
    }

    private DrillView obey(TypedLine line, DrillView view, Coach coach) {
        if (Coach.isRequest(line)) {
            Sheet helped = view.sheet().withHelp(line.firstWordIs("hint") ? Help.HINT : Help.WHY);
            coach.answer(line);
            return engine.drills().view(helped);
        }
        if (line.firstWordIs("", "?", "help")) {
            printer.say(HowToMove.on(view.rules(), view.board()) + " Type none if no move wins, or quit."
                    + (view.sheet().work().helpAllowed() ? " After hint or why, an answer counts as helped." : ""));
            return view;
        }
        Optional<Move> answer = line.firstWordIs("none", "no", "lost")
                ? Optional.empty()
                : Optional.of(MoveNotation.parse(line.text(), view.board()));
        DrillView answered = engine.drills().view(view.sheet().answer(answer));
        DrillView.Feedback feedback = answered.feedback().orElseThrow();
        new Drawing(printer).moves(view.rules(), feedback.shown());
        printer.say(feedback.text());
        return answered;
    }
}
