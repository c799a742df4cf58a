package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.nimscope.files.GameFile;

/** What a game does only for someone at a keyboard. */
@EnabledOnOs(OS.LINUX)
class KeyboardGameTest extends CommandTest {
    @Test
    void theComputerVariesWhenLostAndQuittingWaitsForUnsavedMoves() throws IOException {
        assertThat(run("play --seed 5", "A4").said()).contains("The computer takes 1 from C.");
        Path file = folder.resolve("game.json");
        try (PseudoTerminal terminal = new PseudoTerminal(folder, Map.of(), "play --seed 5")) {
            terminal.sees("Your move>");
            terminal.type("save " + file + "\r").sees("Saved to");
            terminal.sees("Your move>");
            terminal.type("A4\r").sees("The computer takes 3 from C.");
            terminal.sees("Your move>");
            terminal.type("quit\r").sees("not saved");
            terminal.sees("Your move>");
            terminal.type("save\r").sees("Saved to");
            terminal.sees("Your move>");
            terminal.type("quit\r").endsCleanly();
        }
        assertThat(GameFile.load(file).match().game().length()).isEqualTo(2);
    }
}
