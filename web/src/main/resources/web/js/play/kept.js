/** The names under which a device keeps a player's things. A number in a name, or in a value, is its format's version. */
export const LAST_GAME = "play.game";
export const LAST_DRILL = "play.lastDrill";
export const WINS = "play.wins";
export const PROGRESS = "course.state";

/** Followed by the code of some work: the latest attempt at it. */
export const ATTEMPT = "attempt.1.";
