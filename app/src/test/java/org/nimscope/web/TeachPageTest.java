package org.nimscope.web;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.api.Drills;
import org.nimscope.notation.DrillLink;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;
import org.nimscope.web.Browser.Screen;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;

/** The teacher's side of one piece of work. */
class TeachPageTest extends PageTest {
    @TempDir
    Path folder;

    @Test
    void filesMailsAndAFolderAreDroppedTogetherAndNothingStopsTheRest() throws IOException {
        String mail = "From: pupil@school.example\nContent-Transfer-Encoding: base64\n\n"
                + Base64.getMimeEncoder().encodeToString(result("Pupil B").getBytes(UTF_8));
        Path zip = folder.resolve("class.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("Zoë.mbox"));
            out.write(("From \nSubject: Nim\n\n" + result("Pupil D") + "\n\nFrom \nFrom: e@school.example\n\nLate.")
                    .getBytes(UTF_8));
        }
        List<String> dropped = Stream.of(
                        Files.write(folder.resolve("photo.jpg"), new byte[300_000]),
                        Files.createDirectory(folder.resolve("Monday")),
                        Files.writeString(folder.resolve("a.txt"), result("Pupil A"), UTF_16),
                        Files.writeString(folder.resolve("b.eml"), mail),
                        zip,
                        Files.createFile(folder.resolve("empty.txt")),
                        Files.writeString(
                                folder.resolve("c.txt"), result("Pupil C").substring(0, 60)))
                .map(Path::toString)
                .toList();
        page.open("/teach");
        page.await("the page", () -> page.link().startsWith("work/"));
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            page.driver.executeCdpCommand(
                    "Input.dispatchDragEvent",
                    Map.of(
                            "type",
                            type,
                            "x",
                            300,
                            "y",
                            300,
                            "data",
                            Map.of("items", List.of(), "files", dropped, "dragOperationsMask", 1)));
        }
        page.click("#who-own");
        page.sees("#class-summary", "3 pupils");
        assertThat(page.texts("#set-aside li"))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("photo.jpg: It is not text"),
                        line -> assertThat(line).startsWith("Monday: That is a folder"),
                        line -> assertThat(line)
                                .startsWith("class.zip/Zoë.mbox/mail 2 (e@school.example): There is no"),
                        line -> assertThat(line).startsWith("empty.txt: There is no result"),
                        line -> assertThat(line).startsWith("c.txt (Pupil C)").contains("damaged"));
    }

    @Test
    void twoTabsShareOneRegisterWhoseRowsCanBeRenamedRemovedAndRestored() {
        page.use(Screen.PHONE);
        page.open("/teach#" + result("Konstantinopoulou Wolfeschlegelstein"));
        page.click("#who-own");
        page.sees("#class-summary", "1 pupil");
        assertThat(page.run("const name = document.querySelector('.name').firstChild, words = new Range();"
                        + " words.selectNode(name); return words.getClientRects().length"))
                .as("lines for a name of two words")
                .isEqualTo(2L);
        page.inAnotherTab("/#" + result("Sam"), () -> page.sees("#class-summary", "2 pupils"));
        page.sees("#class-summary", "2 pupils");
        page.click("#class-table .name");
        page.find("#row [name=pupil]").clear();
        page.find("#row [name=pupil]").sendKeys("sam", Keys.ENTER);
        page.sees("#class-table", "2 of 2 with this name");
        page.sees("#class-summary", "At least 1 pupil handed in Year 7. There are 2 attempts.");
        page.click("#class-table .name");
        page.click("#row-remove");
        page.await("one row", () -> page.all("#class-table .name").size() == 1);
        page.click("#removed button");
        page.sees("#class-summary", "2 attempts");

        page.click("#delete-all");
        page.click("#question-yes");
        page.await(
                "an empty page",
                () -> !page.find("#class").isDisplayed() && !page.find("#kept").isDisplayed());
        assertThat(page.run("return Object.keys(localStorage).join()"))
                .asString()
                .doesNotContain("NIM", "teach.own");
    }

    @Test
    void setWorkIsKeptAndOnlyTheFormsOwnWorkIsOnShow() {
        page.use(Screen.PHONE);
        page.open("/teach");
        page.click("#make-work");
        String first = page.linkIn("#work-link");
        assertThat(page.isInSight("#work-link input")).isTrue();
        page.click("#make-work");
        page.reload();
        assertThat(page.linkIn("#work-link")).isEqualTo(first);
        assertThat(page.all("#kept-works li")).hasSize(1);

        page.click("[name=help]");
        page.await("the old link to go", () -> !page.find("#work").isDisplayed());
        page.click("#deal-again");
        assertThat(DrillLink.read(page.linkIn("#work-link")).work().boards())
                .isNotEqualTo(DrillLink.read(first).work().boards());
        page.inAnotherTab("/teach", () -> {
            page.click("#kept-works li:nth-child(2) .open");
            assertThat(page.linkIn("#work-link")).isEqualTo(first);
            page.click("#copy-work");
            page.click("#make-work");
            assertThat(page.linkIn("#work-link")).isEqualTo(first);
        });
    }

    @Test
    void everyResultCountsThatIsGivenToTheBoxForOneLink() {
        page.open("/teach");
        page.click("#paste");
        page.find("#pasting-text").sendKeys(result("Pupil A") + " " + result("Pupil B"));
        page.click("#pasting-open");
        page.click("#who-teacher");
        page.sees("#class-summary", "2 pupils");
    }

    @Test
    void newWorkGetsNewBoardsAndItsQrCodeScansFromTheScreen() throws IOException, ReaderException {
        page.emulate(true, false);
        page.open("/teach");
        page.click("[name=heading]");
        page.type("Week 2", Keys.ENTER);
        String second = page.linkIn("#work-link");
        page.click("[name=heading]");
        page.type(Keys.END, Keys.BACK_SPACE, "3");
        page.click("#make-work");
        page.sees("#work-title", "Week 3");
        String third = page.linkIn("#work-link");
        assertThat(DrillLink.read(third).work().boards())
                .isNotEqualTo(DrillLink.read(second).work().boards());

        page.click("#qr-enlarge");
        assertThat(page.run("return document.querySelector('#qr-dialog .qr').clientHeight > 0.8 * innerHeight"))
                .isEqualTo(true);
        BufferedImage screen = ImageIO.read(new ByteArrayInputStream(page.driver.getScreenshotAs(OutputType.BYTES)));
        int width = screen.getWidth();
        int[] pixels = screen.getRGB(0, 0, width, screen.getHeight(), null, 0, width);
        BinaryBitmap picture =
                new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, screen.getHeight(), pixels)));
        assertThat(new QRCodeReader().decode(picture).getText()).isEqualTo(third);
    }

    @Test
    void theSeparatorGoesByTheBrowsersRegionAndNotThePagesLanguage() throws IOException {
        page.open("/teach");
        Object semicolons = page.driver.executeAsyncScript(
                "const [tags, done] = arguments;"
                        + " import('./js/teach/region.js').then((region) => done(tags.filter(region.regionWantsSemicolons)))",
                List.of("pt-BR", "es-MX", "es", "es-419", "de-CH", "en-GB", "en-FR", "fr-CA", "en-CA", "fr-US", "zh"));
        assertThat(semicolons).isEqualTo(List.of("pt-BR", "es", "de-CH", "en-FR", "fr-CA"));
        page.withScriptFirst(
                "Object.defineProperty(navigator, 'languages', {value: ['c', 'en-US@posix', 'nl-NL']})", () -> {
                    page.open("/teach#" + result("Sam"));
                    page.click("#who-teacher");
                    page.click("#save-csv");
                    page.sees("#unsaved", "Everything is in a saved file.");
                });
        assertThat(page.downloaded("nim-year-7.csv")).content().contains("\"Sam\";");
    }

    static String result(String name) {
        Sheet sheet = Sheet.blank(new Work(Rules.PLAIN, List.of(Board.of(1, 2)), true, "Year 7"));
        return DrillLink.write(new Result(name, sheet.ownedBy(Drills.newId()).answer(Optional.empty())));
    }
}
