/**
 * Nim, its 1955 generalization and its family: the rules, an exact solver, games and opponents. Start at {@link
 * org.nimscope.solver.Solver}.
 */
module org.nimscope {
    requires static transitive org.jspecify;

    exports org.nimscope.rules;
    exports org.nimscope.heapgame;
    exports org.nimscope.solver;
    exports org.nimscope.verify;
    exports org.nimscope.play;
    exports org.nimscope.advice;
}
