package org.nimscope.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.nimscope.files.FileErrors;
import org.nimscope.words.UserText;
import picocli.CommandLine;

/** picocli's complaints, as one line that names the mend. */
final class Usage {
    private Usage() {}

    static String explain(CommandLine.ParameterException bad) {
        String help = "see '" + bad.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
        if (bad instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            List<String> near = word.startsWith("-") ? unmatched.getSuggestions() : List.of();
            return (word.startsWith("-") ? "there is no option " : "unexpected argument ") + UserText.quote(word) + "; "
                    + (near.isEmpty() ? help : "did you mean " + String.join(" or ", near) + "?");
        }
        if (bad.getArgSpec() != null
                && bad.getValue() != null
                && List.of(bad.getArgSpec().auxiliaryTypes()).contains(Path.class)) {
            return FileErrors.badName(bad.getValue());
        }
        if (bad.getArgSpec() instanceof CommandLine.Model.OptionSpec option && bad.getValue() != null) {
            String kind = option.type().isEnum()
                    ? Arrays.stream(option.type().getEnumConstants())
                            .map(Object::toString)
                            .collect(Collectors.joining(" or "))
                    : option.type() == double.class || option.type() == Double.class
                            ? "a number"
                            : option.type() == boolean.class ? "no value" : "a whole number within its limits";
            return option.longestName() + " takes " + kind + ", not " + UserText.quote(bad.getValue()) + "; " + help;
        }
        return bad.getMessage() + "; " + help;
    }
}
