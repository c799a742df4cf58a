package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.cli.PseudoTerminal.BACKSPACE;
import static org.nimscope.cli.PseudoTerminal.CTRL_C;
import static org.nimscope.cli.PseudoTerminal.CTRL_D;
import static org.nimscope.cli.PseudoTerminal.LEFT;
import static org.nimscope.cli.PseudoTerminal.UP;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only happens on a terminal: line editing, single keys, colour and the console's drawing. */
@EnabledOnOs(OS.LINUX)
class InteractiveTest {
    private static final String GOLD = "\u001b[33m";

    @TempDir
    Path cache;

    @Test
    void aGameHasLineEditingAndHistoryAndOutlivesOneCtrlC() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(cache, Map.of(), "play --two-players 5 6")) {
            assertThat(terminal.sees("Player 1>")).contains(GOLD + "● ● ● ● ●");
            terminal.type("B2" + LEFT + BACKSPACE + "A\r").sees("Player 1 takes 2 from A");
            terminal.sees("Player 2>");
            terminal.type(UP + "\r").sees("Player 2 takes 2 from A");
            terminal.sees("Player 1>");
            terminal.type(CTRL_C).sees("Press Ctrl-C again");
            terminal.sees("Player 1>");
            terminal.type("B1\r").sees("Player 1 takes 1 from B");
            terminal.sees("Player 2>");
            terminal.type(CTRL_D).endsCleanly();
        }
    }

    @Test
    void aSecondCtrlCLeaves() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(cache, Map.of(), "play")) {
            terminal.sees("Your move>");
            terminal.type(CTRL_C).sees("Press Ctrl-C again");
            terminal.sees("Your move>");
            terminal.type(CTRL_C).endsCleanly();
        }
    }

    @Test
    void aDumbTerminalOutlivesOneCtrlCToo() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(cache, Map.of("TERM", "dumb"), "play --two-players 5 6")) {
            terminal.sees("Player 1>");
            terminal.type(CTRL_C).sees("Press Ctrl-C again");
            terminal.sees("Player 1>");
            terminal.type("B1\r").sees("Player 1 takes 1 from B");
            terminal.sees("Player 2>");
            terminal.type("quit\r").endsCleanly();
        }
    }

    @Test
    void aSequenceShowsItsProgressAndCtrlCPrintsWhatItHas() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(cache, Map.of(), "sequence --game grundy --threads 1")) {
            terminal.sees("Values");
            terminal.type(CTRL_C).sees("The work was stopped at heap");
            terminal.sees("status 130");
        }
    }

    @Test
    void helpOnADumbTerminalHasNoEscapes() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(cache, Map.of("TERM", "dumb"), "solve --help")) {
            assertThat(terminal.sees("status 0")).contains("--explain").doesNotContain("\u001b");
        }
    }

    @Test
    void anUnknownTerminalPlaysWithoutComplaint() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(cache, Map.of("TERM", "xterm-unheard-of"), "play")) {
            assertThat(terminal.sees("Your move>")).doesNotContain("Exception", "WARNING");
            terminal.type("quit\r").endsCleanly();
        }
    }

    @Test
    void withNoColourAndNoUnicodeTheBoardIsPlainAscii() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(cache, Map.of("NO_COLOR", "1", "LC_ALL", "C"), "play 3 4")) {
            assertThat(terminal.sees("Your move>")).contains("o o o o").doesNotContain(GOLD, "●");
            terminal.type("quit\r").endsCleanly();
        }
    }

    @Test
    void theWhirlwindConsoleIsDrawnAfterEachLine() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(cache, Map.of(), "whirlwind")) {
            assertThat(afterTheNextDrawing(terminal))
                    .contains("╭─", "FF2 (n)   000000", "typewriter: (quiet)", "Step 1");
            terminal.type("ff2=3 ff3=1 press right=0102 press right=0" + " press".repeat(7) + "\r");
            assertThat(afterTheNextDrawing(terminal)).contains("A 12", "FF2 (n)   000003", "Step 3");
            terminal.type("right=0004 press\r");
            assertThat(afterTheNextDrawing(terminal)).contains("typewriter: Your move is illegal", "A 12");
            terminal.type("right=0003 press\r");
            assertThat(afterTheNextDrawing(terminal)).contains("typewriter: (quiet)", "A  9", "Step 4");
            terminal.type("quit\r").endsCleanly();
        }
    }

    private static String afterTheNextDrawing(PseudoTerminal terminal) throws IOException {
        return terminal.sees("typewriter:") + terminal.sees("> ");
    }

    @Test
    void theTeletypeTakesSingleKeysAndRestoresTheTerminal() throws IOException {
        try (PseudoTerminal terminal = new PseudoTerminal(cache, Map.of(), "focal")) {
            terminal.sees("OTHERWISE TYPE 0 :");
            terminal.type("1\r").sees("FOR THE COLUMN:");
            terminal.type("3" + BACKSPACE).sees("_");
            terminal.type("1 ").sees("WISH TO REMOVE:");
            terminal.type("4\r").sees("0      6      7");
            terminal.type(CTRL_C).endsCleanly();
        }
    }
}
