package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.nimscope.files.FileErrors;
import org.nimscope.rules.BadInputException;
import org.nimscope.terminal.Output;
import org.nimscope.words.UserText;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point: picks the command, and turns every failure into one line and an exit status. */
@Command(
        name = "nimscope",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Main.Version.class,
        sortOptions = false,
        description = "Play, learn and solve Nim and its family. With no command, it starts a game.",
        footerHeading = "%nExamples:%n",
        footer = {"  nimscope", "  nimscope solve --explain 5 6 7", "  nimscope serve", "  nimscope play --help"})
public final class Main {
    static final int BAD_INPUT = 2;

    private static final List<String> COMMANDS = List.of(
            "play",
            "solve",
            "sequence",
            "table",
            "verify",
            "review",
            "referee",
            "grade",
            "drill",
            "learn",
            "mark",
            "focal",
            "whirlwind",
            "serve",
            "site");
    private static final List<String> OWN_OPTIONS = List.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Invocation.ofSystem(), args));
    }

    static int run(Invocation invocation, String... args) {
        try {
            try {
                return execute(invocation, new ArrayList<>(List.of(args)));
            } finally {
                invocation.prompter().close();
                invocation.printer().flush();
            }
        } catch (Output.Failed failed) {
            return failed.isClosedPipe()
                    ? 0
                    : complain(invocation, "cannot write the output: " + failed.getMessage(), BAD_INPUT);
        } catch (CommandLine.ParameterException bad) {
            return complain(invocation, Usage.explain(bad), BAD_INPUT);
        } catch (InvalidPathException bad) {
            return complain(invocation, FileErrors.badName(bad.getInput()), BAD_INPUT);
        } catch (BadInputException bad) {
            return complain(invocation, String.valueOf(bad.getMessage()), BAD_INPUT);
        } catch (IOException failure) {
            return complain(invocation, FileErrors.cause(failure), BAD_INPUT);
        } catch (OutOfMemoryError full) {
            return complain(
                    invocation, "Java ran out of memory; give it more, as with NIMSCOPE_OPTS=-Xmx8g", BAD_INPUT);
        } catch (RuntimeException | InterruptedException bug) {
            return complain(invocation, "internal error; please report it with the command: " + bug, 1);
        }
    }

    private static int execute(Invocation invocation, List<String> args) throws IOException, InterruptedException {
        if (!args.isEmpty() && args.get(0).equals("help")) {
            args.remove(0);
            args.add("--help");
        }
        if (args.isEmpty()
                || (!OWN_OPTIONS.contains(args.get(0)) && !Character.isLetter((args.get(0) + " ").charAt(0)))) {
            args.add(0, "play");
        }
        String name = args.get(0);
        if (!COMMANDS.contains(name) && !OWN_OPTIONS.contains(name)) {
            throw new BadInputException("there is no command " + UserText.quote(name) + "; the commands are "
                    + String.join(", ", COMMANDS));
        }
        // Building a command's options takes longer than solving most boards, so only the one in use is built.
        CommandLine line = commandLine(COMMANDS.contains(name) ? List.of(name) : COMMANDS);
        CommandLine.ParseResult parsed = line.parseArgs(args.toArray(new String[0]));
        line.setOut(new PrintWriter(new OutputStreamWriter(invocation.printer().output(), UTF_8)));
        boolean help = parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested);
        if (help && !invocation.surroundings().hasColour()) {
            line.setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
        }
        if (CommandLine.printHelpIfRequested(parsed)) {
            line.getOut().flush();
            return 0;
        }
        RuleOptions.refuseContradictions(parsed.subcommand());
        return ((Task) parsed.subcommand().commandSpec().userObject()).run(invocation);
    }

    /** Returns the command line with every command, from which the build generates shell completion. */
    static CommandLine commandLine() {
        return commandLine(COMMANDS);
    }

    private static CommandLine commandLine(List<String> names) {
        // Converters for dates and SQL types are loaded by reflection unless they are ruled out.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        CommandLine line = new CommandLine(new Main());
        for (String name : names) {
            line.addSubcommand(name, task(name));
        }
        return line.setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true);
    }

    private static Task task(String name) {
        return switch (name) {
            case "play" -> new PlayCommand();
            case "solve" -> new SolveCommand();
            case "sequence" -> new SequenceCommand();
            case "table" -> new TableCommand();
            case "verify" -> new VerifyCommand();
            case "review" -> new ReviewCommand();
            case "referee" -> new RefereeCommand();
            case "grade" -> new GradeCommand();
            case "drill" -> new DrillCommand();
            case "learn" -> new LearnCommand();
            case "mark" -> new MarkCommand();
            case "focal" -> new FocalCommand();
            case "whirlwind" -> new WhirlwindCommand();
            case "site" -> new SiteCommand();
            default -> new ServeCommand();
        };
    }

    private static int complain(Invocation invocation, String message, int status) {
        invocation.printer().warn(message);
        return status;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "nimscope "
                        + Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)")
            };
        }
    }
}
