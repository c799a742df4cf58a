package org.nimscope.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import org.nimscope.words.UserText;

/** Why a file could not be read or written, in plain words. */
public final class FileErrors {
    private FileErrors() {}

    /** Says why Java cannot make a path of a name. Most often the locale is C, which has no accents. */
    public static String badName(String name) {
        return UserText.quote(name)
                + (name.chars().allMatch(c -> c < 0x80)
                        ? " cannot be a file's name on this system; choose another"
                        : " has letters that this locale lacks; set a UTF-8 locale, as with LC_ALL=C.UTF-8");
    }

    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder; check the name";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied; choose another place";
        }
        if (failure instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? "the system refused" : reason.toLowerCase(Locale.ROOT);
    }
}
