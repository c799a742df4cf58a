package org.nimscope.api;

import org.nimscope.setwork.Alphabet;
import org.nimscope.solver.Solver;

/**
 * All that a front can ask, an area at a time. It keeps the solver's tables and nothing else: a game or a drill goes
 * in with each question, and comes back changed.
 */
public final class Engine {
    private final Solver solver;
    private final Scheduler scheduler;
    private final Alphabet alphabet;

    /** Makes an engine for one person, which never has to wait for its solver. */
    public Engine(Solver solver) {
        this(solver, Scheduler.AT_ONCE);
    }

    public Engine(Solver solver, Scheduler scheduler) {
        this(solver, scheduler, new JdkAlphabet());
    }

    public Engine(Solver solver, Scheduler scheduler, Alphabet alphabet) {
        this.solver = solver;
        this.scheduler = scheduler;
        this.alphabet = alphabet;
    }

    public Boards boards() {
        return new Boards(solver, scheduler);
    }

    public Games games() {
        return new Games(solver, scheduler);
    }

    public Reviews reviews() {
        return new Reviews(solver, scheduler, boards());
    }

    public Drills drills() {
        return new Drills(solver, scheduler);
    }

    public SetWork setWork() {
        return new SetWork(solver, scheduler, alphabet);
    }

    public Markbooks markbooks() {
        return new Markbooks(solver, scheduler, alphabet);
    }

    public Sequences sequences() {
        return new Sequences(solver, scheduler);
    }

    public Course course() {
        return new Course(solver);
    }

    public Consoles consoles() {
        return new Consoles(games());
    }

    /** Returns the solver, for a front that has a spare thread on which to think ahead. */
    public Solver solver() {
        return solver;
    }
}
