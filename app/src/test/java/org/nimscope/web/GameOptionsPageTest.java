package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.nimscope.notation.GameLink;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.support.ui.Select;

class GameOptionsPageTest extends PageTest {
    @Test
    void aFriendWhoOpensTheSentLinkSeesTheLastMoveAndEachDeviceKnowsItsPlayer() {
        page.open("/#v=1&heaps=5,6,7&players=two-players");
        page.take(1, 2);
        page.sees("#status", "Player 2 to move");
        page.click("#send");
        page.sees("#game-link", "Copy link");
        page.checkAccessibility();
        String sent = page.linkIn("#game-link");
        page.click("#sending-close");
        page.sees("#opponent", "You are Player 1.");
        page.click("#resign");
        page.sees("#status", "Player 1 resigns. Player 2 wins!");

        page.open(sent.substring(0, sent.length() - 20));
        page.sees("#trouble", "damaged");
        page.emulate(false, true);
        page.open(sent);
        page.await(
                "four pieces to leave",
                () -> page.driver.findElements(By.cssSelector(".leaving")).size() == 4);
        page.sees("#status", "Player 1 takes 4 from A. Your move.");
        page.take(2, 1);
        page.sees("#status", "send the link");
        page.click("#next");
        assertThat(GameLink.read(page.linkIn("#game-link")).game().length()).isEqualTo(2);
        // A link that arrives while the box is open must not leave the old one on show.
        page.go(sent);
        page.sees("#welcome", "That link is an old one");
        assertThat(page.all("dialog[open]")).isEmpty();
    }

    @Test
    void undoTakesBackASwapAndCountsEveryQuickPress() {
        openGame("/#v=1&heaps=9,9,9&moves=A1,B1,A1,B1,A1,B1");
        page.click("#hand-over");
        page.sees("#moves li:nth-child(7)", "The computer takes");
        Answers answers = new Answers(page);
        answers.hold("game/undo");
        page.tapInARun("#undo", 3);
        answers.release();
        assertThat(page.texts("#moves li")).containsExactly("You take 1 from A", "The computer takes 1 from B");
        page.sees("#status", "Your move.");
    }

    @Test
    void theFirstFormGivesMarienbadsWinningSide() {
        openGame("/");
        page.click("#new-game");
        page.click("[value=marienbad]");
        page.click("#start");
        page.sees("#moves li", "The computer takes");
    }

    @Test
    void theMapKeepsItsChosenSquareAndIsSavedAsAPictureAndAsCsv() throws IOException {
        page.open("/#map/v=1&heaps=5,6,7&maxTake=3&maxHeaps=2&across=1&up=2&side=16");
        page.sees("#map-cell", "5 6 7 is");
        page.find("#map-canvas").sendKeys(Keys.ARROW_UP);
        page.click("#map-overlay");
        new Actions(page.driver)
                .moveToElement(page.find("#map-canvas"), -60, 60)
                .moveToElement(page.find("#map-play"))
                .perform();
        page.sees("#map-cell", "5 6 8 is");
        page.select("#map-across", "0");
        page.sees("#map-rules", "B is 6");
        page.reload();
        page.sees("#map-cell", "5 6 8 is");
        assertThat(page.find("#map-overlay").isSelected()).isTrue();

        page.click("#map-csv");
        assertThat(Files.readAllLines(page.downloaded("nim-map.csv")))
                .hasSize(257)
                .contains("A,B,C,outcome,residue rule", "6,6,6,loss,right");
        page.click("#map-picture");
        assertThat(ImageIO.read(page.downloaded("nim-map.png").toFile()).getWidth())
                .isGreaterThan(1600);
    }

    @Test
    void theLevelAndTheSidesChangeInMidGameAndResigningIsScored() {
        openGame("/#v=1&heaps=5,6,7");
        new Select(page.find("#level")).selectByValue("medium");
        page.sees("#opponent", "Medium");
        page.click("#hand-over");
        page.sees("#moves li", "The computer takes");
        page.click("#resign");
        page.sees("#next", "Play again");
        page.click("#undo");
        page.sees("#status", "Your move.");
        page.click("#resign");
        page.click("#next");
        page.sees("#opponent", "1");
    }

    @Test
    void aGameWithoutTheTutorStaysSoOverAReload() {
        openGame("/#v=1&heaps=5,6,7");
        page.click("#new-game");
        page.click("[name=tutor]");
        page.click("#start");
        page.sees("#opponent", "The tutor is off");
        page.driver.navigate().refresh();
        page.sees("#opponent", "The tutor is off");
        assertThat(List.of("#hint", "#why", "#binary", "#proof"))
                .noneMatch(help -> page.find(help).isDisplayed());
    }

    @Test
    void aReviewInMidGameHasAChartAndAWayBackThatKeepsItsMarks() {
        page.open("/#v=1&heaps=5,6,7&players=two-players&moves=A1");
        page.click("#review");
        page.sees("#status", "Move 1 threw away a win");
        assertThat(page.driver.findElements(By.cssSelector("#chart li")).stream()
                        .map(bar -> bar.getDomAttribute("class")))
                .containsExactly("side-1", "side-2");
        page.take(1, 5);
        page.sees("#trail", "1 from A");
        page.sees("#next", "Try again");
        page.click("#back");
        page.sees("#status", "Player 2 to move");
        page.take(1, 4);
        page.sees("#moves li:nth-child(2)", "Player 2 takes");
        page.sees("#moves li:nth-child(1)", "threw away");
    }

    /** The link is frozen: every later release must open it. */
    @Test
    void theMapIsShadedByGrundyValueOrRemoteness() {
        page.open("/#map/v=1&heaps=1,2&maxHeaps=1&across=0&up=1&side=16&shade=grundy");
        page.sees("#map-cell", "Its Grundy value is 3.");
        new Select(page.find("#map-shade")).selectByValue("remoteness");
        page.sees("#map-cell", "Its remoteness is 3.");
        assertThat(page.link()).contains("shade=remoteness");
    }
}
