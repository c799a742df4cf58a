package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.nimscope.web.Browser.Screen;
import org.openqa.selenium.Keys;

class InventPageTest extends PageTest {
    @Test
    void aGameIsTickedReadSavedSentAndPlayed() throws IOException {
        page.use(Screen.SMALL_PHONE);
        openGame("/");
        page.click("#new-game");
        page.click("#family summary");
        page.click("#invent");
        page.sees("#period", "period of 12, from heap 71 on");
        page.checkAccessibility();
        for (int bit = 0; bit < 3; bit++) {
            page.click("#tick-1-" + bit);
        }
        page.sees("#invention-title", "Dawson's Kayles");
        page.sees("#period", "period of 34");
        assertThat(page.value("#typed-game")).isEqualTo("0.07");

        page.find("#typed-game").sendKeys("9");
        page.sees("#typed-error", "not an octal code");
        assertThat(page.find("#invention").isDisplayed()).isFalse();
        page.find("#typed-game").sendKeys(Keys.chord(Keys.CONTROL, "a"), "1, 3 4");
        page.sees("#findings", "Lost heaps: 0 and 2, plus any multiple of 7.");
        assertThat(page.all("#ticks :checked")).hasSize(6);

        page.click("#invent-csv");
        assertThat(Files.readString(page.downloaded("values-take_1_3_4.csv")))
                .startsWith("heap,value\n0,0\n1,1\n2,0\n3,1\n4,2\n5,3\n");
        page.click("#invent-picture");
        assertThat(ImageIO.read(page.downloaded("values-take_1_3_4.png").toFile())
                        .getWidth())
                .isGreaterThan(1000);
        page.open(page.linkIn("#invent-link"));
        page.sees("#invent-rules", "take 1, 3 or 4");
        page.click("#invent-play");
        page.sees("#status", "Your move.");
        page.sees("#rules", "take 1, 3 or 4");
        page.back();
        page.sees("#period", "period of 7");
    }

    @Test
    void anUnsolvedGamesCloudGrowsUntilItIsPausedOrLeft() {
        page.open("/invent#v=1&invent=grundy");
        page.sees("#period", "No period has been found so far.");
        long first = dots();
        assertThat(first).isPositive();
        page.await("other dots", () -> dots() != first);
        page.click("#pause");
        page.sees("#cloud[aria-busy=false]", "");
        String paused = page.text("#findings");
        page.click("#pause");
        page.await("more values", () -> !page.text("#findings").equals(paused));
        page.click("[data-example=kayles]");
        page.sees("#period", "period of 12");
        assertThat(page.find("#pause").isDisplayed()).isFalse();
    }

    private long dots() {
        return (Long)
                page.run(
                        "const pen = new OffscreenCanvas(400, 250).getContext('2d'); pen.drawImage(cloud, 0, 0, 400, 250); return new Uint32Array(pen.getImageData(0, 0, 400, 250).data.buffer).filter(Boolean).length");
    }
}
