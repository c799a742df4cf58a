package org.nimscope.web;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.files.GameFile;
import org.nimscope.notation.GameLink;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

class PlayPageTest extends PageTest {
    @Test
    void aWholeGameByMouseAndKeyboardSurvivesAReload() {
        openGame("/#v=1&heaps=5,6,7");
        page.sees("#proof", "sure to be right");
        page.choose(1, 2);
        page.sees("#confirm", "Take 4 from A");
        page.sees("#live-table", "so it wins");
        page.checkAccessibility();
        page.click("#confirm");
        page.sees("#moves li:nth-child(2)", "The computer takes");
        String status = page.text("#status");

        page.driver.navigate().refresh();
        page.sees("#status", status);

        WholeGames.play(page);
        page.checkAccessibility();
    }

    @Test
    void theTutorHintsReviewsAndOffersARetry() {
        page.open("/#v=1&heaps=1,2");
        page.click("#hint");
        page.sees("#advice", "There is a winning move.");
        page.click("#why");
        page.sees("#advice", "binary form");
        page.take(1, 1);
        page.sees("#status", "The computer wins");
        page.click("#review");
        page.sees("#status", "Move 1 threw away a win");
        page.checkAccessibility();
        page.take(2, 2);
        page.sees("#status", "Right: that leaves 1 1");
    }

    @Test
    void aCustomGameTakesFromSeveralHeapsAndCanBeUndone() {
        page.open("/");
        page.sees("#status", "Your move.");
        page.click("#new-game");
        page.click("#custom-choice");
        page.find("#setup [name=maxHeaps]").sendKeys(Keys.ARROW_UP);
        new Select(page.find("[name=level]")).selectByValue("");
        page.checkAccessibility();
        page.click("#start");
        page.sees("#status", "Player 1 to move");
        page.click(".heap:nth-child(1) .piece:nth-child(1)");
        page.take(3, 4);
        page.sees("#status", "Player 1 takes 5 from A and 4 from C. Player 2 to move.");
        page.click("#undo");
        page.sees("#status", "Player 1 to move");
        page.driver.navigate().back();
        page.sees("#status", "Player 2 to move");
    }

    @Test
    void aRematchOfThe1955PresetDealsANewBoard() {
        openGame("/");
        String link = (String) page.driver.executeAsyncScript("""
                const done = arguments[0];
                const engine = (await import(new URL("js/engine/connect.js", location.href))).connect(() => {});
                let view = await engine.ask("game/new", { preset: "1955", players: "two-players" });
                while (!view.result) {
                  const heap = view.position.most.findIndex(Boolean);
                  const take = view.position.most.map((most, index) => (index === heap ? most : 0));
                  view = await engine.ask("game/move", { link: view.link, take });
                }
                done(view.link);
                """);
        page.go("/#" + link);
        page.click("#next");
        page.sees("#status", "to move");
        assertThat(GameLink.read(page.link()).game().start())
                .isNotEqualTo(GameLink.read(link).game().start());
    }

    @Test
    void recordsAreThoseOfTheTerminalAndOpenAsUtf16Too(@TempDir Path folder) throws IOException {
        Path sample = Path.of("src/test/resources/version-1/game.json").toAbsolutePath();
        page.open("/");
        page.sees("#status", "Your move.");
        page.find("#file")
                .sendKeys(Files.writeString(folder.resolve("game.json"), Files.readString(sample), UTF_16)
                        .toString());
        page.sees("#status", "The computer takes 3 from D");
        page.click("#download");
        assertThat(GameFile.load(page.downloaded("nim-game.json"))).isEqualTo(GameFile.load(sample));
    }

    @Test
    void drillsAreJudgedAndTheMapStartsAGame() {
        page.open("/");
        page.sees("#status", "Your move.");
        page.click("#mode-drill");
        page.sees("#status", "Board 1 of");
        int nimSum = page.driver.findElements(By.cssSelector(".pieces")).stream()
                .mapToInt(heap -> heap.findElements(By.cssSelector(".piece")).size())
                .reduce(0, (sum, heap) -> sum ^ heap);
        page.click("#other");
        page.sees("#status", nimSum == 0 ? "Right" : "Here is the answer");
        page.click("#mode-map");
        page.sees("#map-cell", "5 6 7 is won for the player to move. Its nim-sum is 4.");
        page.checkAccessibility();
        page.find("#map-canvas").sendKeys(Keys.ARROW_RIGHT, Keys.ENTER);
        page.await("the new game", () -> page.driver.getCurrentUrl().contains("heaps=5,7,7"));
    }

    /** The link is frozen: every later release must open it. */
    @Test
    void aVersion1MapLinkOpens() {
        page.open("/#map/v=1&heaps=1,1,1,4&maxTake=3&maxHeaps=2&across=3&up=0&side=16");
        page.sees("#map-cell", "1 1 1 4 is won");
        page.sees("#map-rules", "B is 1 and C is 1");
    }

    @Test
    void textFromALinkStaysText() {
        page.open("/#v=1&heaps=1,2&moves=<b>bold");
        page.sees("#trouble", "bold', is illegal");
        assertThat(page.driver.findElements(By.cssSelector("#trouble p *"))).isEmpty();
    }
}
