package org.nimscope.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Windows does, played by a file system in memory and by a rename that fails. */
class AtomicFileTest {
    @Test
    void aFilesAccessListOutlastsSaving() throws IOException {
        try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows().toBuilder()
                .setAttributeViews("basic", "acl")
                .build())) {
            Path file = Files.writeString(windows.getPath("game.json"), "old");
            List<AclEntry> onlyOneReader = List.of(AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(windows.getUserPrincipalLookupService().lookupPrincipalByName("teacher"))
                    .setPermissions(AclEntryPermission.READ_DATA)
                    .build());
            Files.getFileAttributeView(file, AclFileAttributeView.class).setAcl(onlyOneReader);

            AtomicFile.write(file, channel -> channel.write(UTF_8.encode("new")));

            assertThat(Files.readString(file)).isEqualTo("new");
            assertThat(Files.getFileAttributeView(file, AclFileAttributeView.class)
                            .getAcl())
                    .isEqualTo(onlyOneReader);
        }
    }

    @Test
    void aLeftoverThatCannotBeDeletedStopsNothing(@TempDir Path folder) throws IOException {
        // No process has so high a number. Not even root can delete a folder that has something in it.
        Path stuck = Files.createDirectories(folder.resolve(".work.999999999-1.partial/inside"));
        Path abandoned = Files.createFile(folder.resolve(".work.999999999-2.partial"));
        Path live = Files.createFile(
                folder.resolve(".work." + ProcessHandle.current().pid() + "-1.partial"));

        AtomicFile.deleteAbandoned(folder);
        AtomicFile.write(folder.resolve("work"), channel -> channel.write(UTF_8.encode("saved")));

        assertThat(folder.resolve("work")).hasContent("saved");
        assertThat(abandoned).doesNotExist();
        assertThat(List.of(stuck, live)).allMatch(Files::exists);
    }

    @Test
    void aLockThatPassesIsWaitedForAndOneThatStaysIsReported() throws IOException {
        AtomicInteger tries = new AtomicInteger();
        AtomicFile.patiently(() -> {
            if (tries.incrementAndGet() < 3) {
                throw new AccessDeniedException("game.json");
            }
        });
        assertThat(tries).hasValue(3);
        assertThatThrownBy(() -> AtomicFile.patiently(() -> {
                    throw new AccessDeniedException("game.json");
                }))
                .isInstanceOf(AccessDeniedException.class);
    }
}
