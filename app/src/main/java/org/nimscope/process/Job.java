package org.nimscope.process;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A command to run among somebody's files.
 *
 * @param folder where among the files it starts; the empty path for their top
 * @param keepsChanges true for a compiler, which works on the files themselves; all else gets a throw-away copy
 */
public record Job(Path files, Path folder, List<String> command, boolean keepsChanges) {
    public Job followedBy(List<String> arguments) {
        return new Job(
                files,
                folder,
                Stream.concat(command.stream(), arguments.stream()).toList(),
                keepsChanges);
    }
}
