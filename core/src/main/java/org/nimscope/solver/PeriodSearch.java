package org.nimscope.solver;

import java.util.Optional;

/**
 * What came of looking for a {@link Period}.
 *
 * @param period the period, if one was proved
 * @param obstacle what stopped the search. With neither, it ran to its end: the largest heap does not stand far enough above
 *     the others, and above the max take, for a table of half its size to show a period
 */
public record PeriodSearch(Optional<Period> period, Optional<Verdict.Obstacle> obstacle) {}
