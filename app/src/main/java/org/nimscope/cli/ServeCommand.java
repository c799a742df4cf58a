package org.nimscope.cli;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.nimscope.rules.BadInputException;
import org.nimscope.server.Address;
import org.nimscope.server.Server;
import org.nimscope.words.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Play in the browser: the board and its tutor, the Whirlwind console and the Teletype.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope serve",
            "  nimscope serve --host 0.0.0.0 --port 8080",
            "  nimscope serve --kiosk --no-open"
        })
final class ServeCommand implements Task {
    private static final int LAST_PORT = 65_535;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Listen here; 0.0.0.0 opens it to a classroom (default: 127.0.0.1).")
    String host = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "Listen on this port; 0 picks a free one (default: 1955).")
    int port = 1955;

    @Option(names = "--no-open", description = "Do not open the browser.")
    boolean noOpen;

    @Option(
            names = "--allow-host",
            paramLabel = "NAME",
            description = "Behind a reverse proxy: the name that visitors use. It may be repeated.")
    List<String> allowedHosts = new ArrayList<>();

    @Option(
            names = "--base-path",
            paramLabel = "PATH",
            description = "Behind a proxy that passes its sub-path on: serve under it, such as /nim.")
    String basePath = "/";

    @Mixin
    SiteOptions options = new SiteOptions();

    @Override
    public int run(Invocation invocation) throws IOException {
        if (port < 0 || port > LAST_PORT) {
            throw new BadInputException("--port takes 0 to " + LAST_PORT + ", not " + port);
        }
        InetAddress address;
        try {
            address = InetAddress.getByName(host);
        } catch (UnknownHostException unknown) {
            throw new BadInputException(
                    UserText.quote(host) + " is not an address; use one of this machine's, or 0.0.0.0 for all");
        }
        Address where = new Address(address, port, allowedHosts, basePath);
        try (Server server = new Server(where, options.settings(), invocation.solver())) {
            String ending = ":" + server.port() + where.basePath();
            String url = url(address.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : address, ending);
            invocation.printer().println(url);
            invocation.printer().flush();
            if (!address.isLoopbackAddress()) {
                invocation
                        .printer()
                        .warn("open to anyone who can reach this machine, at "
                                + String.join(" or ", urlsForOthers(address, ending)));
            }
            invocation.printer().warn("serving; press Ctrl-C to stop");
            if (!noOpen) {
                openBrowser(invocation, url);
            }
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return 0;
    }

    private static String url(InetAddress address, String ending) {
        String name = address.isLoopbackAddress() && address instanceof Inet6Address ? "::1" : address.getHostAddress();
        return "http://" + (name.contains(":") ? "[" + name + "]" : name) + ending;
    }

    private static List<String> urlsForOthers(InetAddress address, String ending) throws IOException {
        List<String> urls = !address.isAnyLocalAddress()
                ? List.of()
                : NetworkInterface.networkInterfaces()
                        .flatMap(NetworkInterface::inetAddresses)
                        .filter(own -> own instanceof Inet4Address && !own.isLoopbackAddress())
                        .map(own -> url(own, ending))
                        .toList();
        return urls.isEmpty() ? List.of(url(address, ending)) : urls;
    }

    private static void openBrowser(Invocation invocation, String url) {
        String os = System.getProperty("os.name");
        List<String> command = os.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                : List.of(os.startsWith("Mac") ? "open" : "xdg-open", url);
        try {
            new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException noOpener) {
            invocation.printer().warn("could not open a browser; open " + url + " yourself");
        }
    }
}
