package org.nimscope.submission;

import java.nio.file.Path;
import java.util.Optional;

/**
 * One student's work.
 *
 * @param files a copy of it, which may be changed
 * @param flaw why it could not be copied, if it could not
 */
public record Submission(String student, Path files, Optional<String> flaw) {}
