package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.notation.DrillLink;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.server.Server;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;
import org.openqa.selenium.Keys;

/**
 * Stories of two days, between which the browser is really closed. A restart is slow, so they share one. Each has a server
 * of its own, since a browser keeps what it stores for each port apart.
 */
class OvernightTest {
    @TempDir
    Path folder;

    @Test
    void nothingIsLostOvernightOrToWhatIsDoneTheNextDay() {
        List<Story> stories = List.of(new OwnGames(), new SharedComputer(), new GameByLink(), new Upgrade());
        try {
            inANewBrowser(page -> stories.forEach(story -> story.monday(page)));
            inANewBrowser(page -> stories.forEach(story -> story.tuesday(page)));
        } finally {
            stories.forEach(story -> story.server.close());
        }
    }

    private void inANewBrowser(Consumer<Browser> day) {
        try (Browser page = Browser.start(folder)) {
            // Offline copies are not what is tested here, and take seconds to make.
            page.withScriptFirst("delete Navigator.prototype.serviceWorker", () -> day.accept(page));
            assertThat(page.complaints()).isEmpty();
        }
    }

    private abstract static class Story {
        final Server server = Browser.serve(0, false);
        final String site = "http://127.0.0.1:" + server.port() + "/";

        abstract void monday(Browser page);

        abstract void tuesday(Browser page);

        static List<String> listed(Browser page, String group) {
            page.click("#mode-games");
            page.sees("#games-note", "this browser");
            return page.all("#games-" + group + " [id$=progress]").stream()
                    .map(line -> line.getDomProperty("textContent"))
                    .toList();
        }
    }

    private static final class OwnGames extends Story {
        private String bookmark = "";
        private String oldGame = "";
        private String unfinished = "";

        @Override
        void monday(Browser page) {
            page.go(site);
            page.sees("#welcome", "New to Nim?");
            bookmark = page.driver.getCurrentUrl();
            page.go(site + "#v=1&heaps=1,1,1&level=easy");
            page.sees("#welcome", "New to Nim?");
            page.take(1, 1);
            page.sees("#status", "The computer takes");
            page.select("#level", "perfect");
            page.sees("#opponent", "Perfect");
            page.click(".heap .within");
            page.click("#confirm");
            page.sees("#status", "You win");
            assertThat(page.find("#welcome").isDisplayed()).isFalse();
            oldGame = page.driver.getCurrentUrl();

            page.go(site + "#v=1&heaps=7,8,9");
            page.sees("#status", "Your move.");
            page.take(1, 7);
            page.sees("#status", "The computer takes");
            unfinished = page.link();
            page.click("#mode-drill");
            page.click("#other");
            page.click("#next");
            page.sees("#status", "Board 2 of");
        }

        @Override
        void tuesday(Browser page) {
            page.go(bookmark);
            page.sees("#welcome-game", "Go on with your game");
            assertThat(page.text("#wins-text")).isEqualTo("Your wins: 1 against Easy.");
            page.reload();
            page.sees("#welcome-game", "Go on");
            page.select("#language", "fr");
            page.sees("#welcome-game", "Reprendre");
            page.click("#mode-learn");
            page.sees("#lesson-title", "1.");
            page.click("#mode-game");
            page.sees("#welcome-game", "Reprendre");
            page.take(1, 5);
            page.sees("#moves li:nth-child(2)", "prend");

            page.go(oldGame);
            page.sees("#moves li:nth-child(3)", "");
            page.click("#review");
            page.sees("#verdict figure", "");
            page.select("#language", "en");
            page.sees("#moves .mark", "kept the win");
            page.sees("#verdict figure", "");

            page.go(site + "#v=1&heaps=4,4&misere=1");
            page.sees("#rules", "loses");
            page.click("#mode-drill");
            page.sees("#status", "Board 2 of");
            assertThat(listed(page, "open"))
                    .containsExactly("2 moves. Your move.", "Boards answered: 1 of 10.", "2 moves. Your move.");
            page.click("#games-open li:nth-child(3) .open");
            page.await("Monday's game", () -> page.link().equals(unfinished));
        }
    }

    private static final class SharedComputer extends Story {
        private static final Sheet WEEK_1 = work("Week 1");
        private static final Sheet WEEK_2 = work("Week 2");

        private static Sheet work(String title) {
            return Sheet.blank(
                    new Work(Rules.PLAIN, List.of(Board.of(1, 2), Board.of(3, 3), Board.of(4, 5)), true, title));
        }

        private static void answer(Browser page, int board) {
            page.sees("#status", "Board " + board + " of 3");
            page.click("#other");
            page.click("#next");
            page.sees("#status", "Board " + (board + 1) + " of 3");
        }

        @Override
        void monday(Browser page) {
            page.go(site + "#" + DrillLink.write(WEEK_2));
            answer(page, 1);
            page.go(site + "#" + DrillLink.write(WEEK_1));
            answer(page, 1);
            answer(page, 2);
            page.reload();
            page.sees("#status", "Board 3 of 3");
            page.go(site + "#" + DrillLink.write(WEEK_1));
            page.sees("#question", "Boards answered: 2 of 3");
        }

        @Override
        void tuesday(Browser page) {
            page.go(site + "#" + DrillLink.write(WEEK_1));
            page.sees("#question", "Boards answered: 2 of 3");
            page.reload();
            page.sees("#question", "Boards answered: 2 of 3");
            page.type(Keys.ESCAPE);
            page.sees("#status", "Board 1 of 3");

            Sheet fromHome = WEEK_1.ownedBy(80417).answer(Optional.empty()).next();
            page.go(site + "#drill/" + DrillLink.write(new Result("Pupil B", fromHome)));
            page.sees("#status", "Board 2 of 3");
            page.click("#next-pupil");
            page.click("#question-yes");
            page.sees("#status", "Board 1 of 3");
            assertThat(listed(page, "open")).containsExactly("Boards answered: 0 of 3.");
            assertThat(listed(page, "aside")).hasSize(3);

            page.go(site + "#" + DrillLink.write(WEEK_1));
            page.sees("#question-no-2", "Boards answered: 2 of 3");
            page.click("#question-no-2");
            page.sees("#status", "Board 3 of 3");
            page.go(site + "#" + DrillLink.write(WEEK_2));
            page.click("#question-no");
            page.sees("#status", "Board 2 of 3");
        }
    }

    /** The friend's device is this browser under the server's other name. */
    private static final class GameByLink extends Story {
        private String first = "";
        private String second = "";

        private static String send(Browser page, String button) {
            page.click(button);
            String code = page.linkIn("#game-link").replaceFirst(".*#", "#");
            page.click("#sending-close");
            return code;
        }

        @Override
        void monday(Browser page) {
            page.go(site + "#v=1&heaps=3,3&players=two-players&seed=8");
            page.take(1, 1);
            page.sees("#status", "Player 2 to move");
            first = send(page, "#send");
            page.go(site + "#v=1&heaps=6,6");
            page.sees("#status", "Your move.");
            page.take(1, 6);
            page.sees("#status", "The computer takes");

            page.go(site.replace("127.0.0.1", "localhost") + first);
            page.sees("#status", "Your move.");
            page.take(2, 3);
            page.sees("#status", "send the link");
            second = send(page, "#next");
        }

        @Override
        void tuesday(Browser page) {
            page.go(site + first);
            page.sees("#opponent", "You are Player 1.");
            page.go(site + second);
            page.sees("#status", "Your move.");
            page.go(site + first);
            page.sees("#welcome", "That link is an old one");
            assertThat(page.heaps()).isEqualTo("0 2");
            page.take(2, 1);
            page.sees("#status", "Player 1 wins! Send the link once more");
            assertThat(page.text("#other")).isEqualTo("Play again");
            send(page, "#next");
            assertThat(listed(page, "done")).containsExactly("3 moves. Player 1 wins.");
        }
    }

    private static final class Upgrade extends Story {
        private static final Path SAMPLE = Path.of("../api/src/test/resources/version-1.1/browser.json");

        @Override
        void monday(Browser page) {
            page.go(site + "focal");
            try {
                page.run("""
                        for (const [name, value] of Object.entries(JSON.parse(arguments[0])))
                          localStorage["nimscope." + name] = JSON.stringify(value);
                        """, Files.readString(SAMPLE));
            } catch (IOException missing) {
                throw new AssertionError(missing);
            }
            page.click("nav [data-page=index]");
            page.sees("#welcome-drill", "Year 7");
        }

        @Override
        void tuesday(Browser page) {
            page.go(site);
            page.sees("#wins", "1 against Easy");
            assertThat(page.texts("#welcome button"))
                    .containsExactly("Go on with your game", "Go on with lesson 2", "Go on with Year 7");
            assertThat(listed(page, "open"))
                    .containsExactly(
                            "2 moves. Your move.",
                            "Boards answered: 1 of 3.",
                            "Boards answered: 1 of 1. Hand it in, if you have not.",
                            "Boards answered: 1 of 10.");
        }
    }
}
