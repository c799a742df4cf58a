package org.nimscope.solver;

import static java.util.Objects.requireNonNull;
import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.theorem.EqualResidues;
import org.nimscope.theorem.FewHeaps;
import org.nimscope.theorem.Moore;
import org.nimscope.theorem.NimSum;
import org.nimscope.theorem.Parity;
import org.nimscope.theorem.Theorem;
import org.nimscope.theorem.ZeroResidues;

/**
 * What proves a verdict. A heap's residue is its size modulo one more than the max take. Later releases add values as
 * they add proofs, so give a switch over this a default.
 */
public enum Proof {
    /** No move is left, so the rules themselves name the winner. */
    GAME_OVER(later("the game is over"), null),
    /** With one heap a move, a board is lost when its residues xor to 0; misère play differs at the end. */
    NIM_SUM(later("the nim-sum"), new NimSum()),
    /** With no heap above the max take, a board is lost when each binary column sums to a multiple of max heaps + 1. */
    MOORE(later("Moore's theorem"), new Moore()),
    /** With one more live heap than a move can touch, a board is lost when their residues are equal. */
    EQUAL_RESIDUES(later("the equal-residues theorem"), new EqualResidues()),
    /** With no more residues above 0 than a move can touch, a board is lost when all are 0. */
    ZERO_RESIDUES(later("the zero-residues theorem"), new ZeroResidues()),
    /** An exhaustive sweep of every board at or below this one. */
    TABLE(later("an exhaustive table"), null),
    /** With a max take of 1 and few more live heaps than a move can touch, which heaps are odd decides a board. */
    PARITY(later("the parity theorem"), new Parity()),
    /** Beside small heaps, a table shows that verdicts repeat as the largest heap grows: see {@link Period}. */
    PERIOD(later("a table that repeats"), null),
    /**
     * In misère play with no more live heaps than a move can touch, a lone heap is lost when its residue is 1, and
     * several are when every residue is 0.
     */
    FEW_HEAPS(later("the few-heaps theorem"), new FewHeaps()),
    /** Each heap of a {@link org.nimscope.rules.HeapSum} has a Grundy value, and a board is lost when they xor to 0. */
    SPRAGUE_GRUNDY(later("the heaps' Grundy values"), null),
    /** A game that is not a sum of its heaps has a theorem of its own, as Wythoff's game and the staircase do. */
    FORMULA(later("the game's formula"), null),
    /** A search of the moves, to the end of the game. */
    SEARCH(later("an exhaustive search"), null);

    /** Those that are theorems, in the order in which they are tried. */
    static final List<Proof> THEOREMS = List.of(NIM_SUM, MOORE, EQUAL_RESIDUES, ZERO_RESIDUES, PARITY, FEW_HEAPS);

    private final String phrase;

    @SuppressWarnings("ImmutableEnumChecker") // A theorem has no state.
    private final @Nullable Theorem theorem;

    Proof(String phrase, @Nullable Theorem theorem) {
        this.phrase = phrase;
        this.theorem = theorem;
    }

    /** Returns words that can follow "proved by". */
    public String phrase() {
        return say(phrase);
    }

    /** Returns the first theorem that applies to a board, or null. */
    static @Nullable Proof covering(Rules rules, Board board) {
        // By index, since every board of a large file passes here twice.
        for (int i = 0; i < THEOREMS.size(); i++) {
            Proof proof = THEOREMS.get(i);
            if (proof.theorem().applies(rules, board)) {
                return proof;
            }
        }
        return null;
    }

    /** Returns the first answer that any theorem which applies to a board gives to a question, or null. */
    static <T> @Nullable T ask(Rules rules, Board board, Function<Theorem, @Nullable T> question) {
        for (Proof proof : THEOREMS) {
            T answer = proof.theorem().applies(rules, board) ? question.apply(proof.theorem()) : null;
            if (answer != null) {
                return answer;
            }
        }
        return null;
    }

    Theorem theorem() {
        return requireNonNull(theorem);
    }
}
