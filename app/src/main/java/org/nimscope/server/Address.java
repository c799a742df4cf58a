package org.nimscope.server;

import java.net.InetAddress;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;

/**
 * Where a server is found.
 *
 * @param port 0 picks a free one
 * @param allowedHosts the names under which a reverse proxy offers it
 * @param basePath the path of its front page, with a slash at each end
 */
public record Address(InetAddress listenOn, int port, List<String> allowedHosts, String basePath) {
    private static final Pattern HOST = Pattern.compile("[\\w.-]+|\\[[\\p{XDigit}:.]+]");
    private static final Pattern PATH = Pattern.compile("/([\\w~-][\\w.~-]*+/)*+");

    public Address {
        for (String host : allowedHosts) {
            if (!HOST.matcher(host).matches()) {
                throw new BadInputException(
                        "--allow-host takes a name alone, such as nim.school.example, not " + UserText.quote(host));
            }
        }
        allowedHosts =
                allowedHosts.stream().map(host -> host.toLowerCase(Locale.ROOT)).toList();
        basePath = ("/" + basePath + "/").replaceAll("/+", "/");
        if (!PATH.matcher(basePath).matches()) {
            throw new BadInputException("--base-path takes a path of plain letters and digits, such as /games/nim");
        }
    }

    public static Address loopback(int port) {
        return new Address(InetAddress.getLoopbackAddress(), port, List.of(), "/");
    }
}
