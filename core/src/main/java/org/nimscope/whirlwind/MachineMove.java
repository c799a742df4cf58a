package org.nimscope.whirlwind;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.nimscope.rules.Board;

/**
 * What the machine did in its turn.
 *
 * @param taken the pieces taken from each group; less than 0 where the tape added some
 */
public record MachineMove(List<Long> taken, Grounds grounds) {
    /** What the move rests on. */
    public enum Grounds {
        PROOF,
        GUESS,
        TAPE
    }

    public MachineMove {
        taken = List.copyOf(taken);
    }

    static MachineMove between(Board before, Board after, Grounds grounds) {
        return new MachineMove(
                IntStream.range(0, before.size())
                        .mapToObj(group -> before.heap(group) - after.heap(group))
                        .toList(),
                grounds);
    }

    public String describe() {
        return switch (grounds) {
            case PROOF -> say("The machine {changes}. That was no guess: the board was solved.", changes());
            case GUESS -> say("The machine {changes}. That was a guess: it had no proof.", changes());
            case TAPE -> say("The tape {changes}. Its rule is a guess, not a proof.", changes());
        };
    }

    private String changes() {
        List<String> words = new ArrayList<>();
        for (int group = 0; group < taken.size(); group++) {
            long pieces = taken.get(group);
            if (pieces != 0) {
                words.add(
                        pieces > 0
                                ? say("took {amount} from {group}", pieces, Board.nameOf(group))
                                : say("added {amount} to {group}", -pieces, Board.nameOf(group)));
            }
        }
        return words.isEmpty() ? say("changed nothing") : String.join(say(", "), words);
    }
}
