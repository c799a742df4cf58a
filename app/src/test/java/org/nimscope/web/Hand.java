package org.nimscope.web;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/**
 * A finger or a mouse, and the Enter key. Each press carries its own time, so the two halves of a double tap are the
 * same time apart however slow the computer is.
 */
final class Hand {
    private static final long DOUBLE_MILLISECONDS = 250;
    /** A person takes at least this long to press the same spot again on purpose. */
    private static final long DELIBERATE_MILLISECONDS = 400;

    private static final int SAME_SPOT_PIXELS = 40;

    private final ChromeDriver driver;
    private boolean finger;
    private double x;
    private double y;
    private long pressedAt;

    Hand(ChromeDriver driver) {
        this.driver = driver;
    }

    void useFinger(boolean wanted) {
        finger = wanted;
    }

    void tap(WebElement element) {
        List<?> middle = (List<?>) driver.executeScript("""
                const element = arguments[0];
                const middle = () => {
                  const box = element.getBoundingClientRect();
                  return [box.x + box.width / 2, box.y + box.height / 2];
                };
                if (!element.contains(document.elementFromPoint(...middle()))) element.scrollIntoView({ block: "center" });
                return middle();
                """, element);
        double nextX = ((Number) middle.get(0)).doubleValue();
        double nextY = ((Number) middle.get(1)).doubleValue();
        long wait = pressedAt + DELIBERATE_MILLISECONDS - System.currentTimeMillis();
        if (wait > 0 && Math.hypot(nextX - x, nextY - y) < SAME_SPOT_PIXELS) {
            new Actions(driver).pause(Duration.ofMillis(wait)).perform();
        }
        x = nextX;
        y = nextY;
        pressedAt = System.currentTimeMillis();
        tapAt(pressedAt);
    }

    void tapAgain() {
        pressedAt += DOUBLE_MILLISECONDS;
        tapAt(pressedAt);
    }

    void enter() {
        pressedAt = System.currentTimeMillis();
        enterAt(pressedAt);
    }

    void enterAgain() {
        enterAt(pressedAt + DOUBLE_MILLISECONDS);
    }

    private void tapAt(long milliseconds) {
        double seconds = milliseconds / 1000.0;
        if (finger) {
            List<?> point = List.of(Map.of("x", x, "y", y));
            send("Touch", Map.of("type", "touchStart", "touchPoints", point, "timestamp", seconds));
            send("Touch", Map.of("type", "touchEnd", "touchPoints", List.of(), "timestamp", seconds));
        } else {
            for (String type : List.of("mousePressed", "mouseReleased")) {
                send(
                        "Mouse",
                        Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1, "timestamp", seconds));
            }
        }
    }

    private void enterAt(long milliseconds) {
        for (String type : List.of("keyDown", "keyUp")) {
            send(
                    "Key",
                    Map.of(
                            "type",
                            type,
                            "key",
                            "Enter",
                            "text",
                            "\r",
                            "windowsVirtualKeyCode",
                            13,
                            "timestamp",
                            milliseconds / 1000.0));
        }
    }

    private void send(String device, Map<String, Object> event) {
        driver.executeCdpCommand("Input.dispatch" + device + "Event", event);
    }
}
