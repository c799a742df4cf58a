package org.nimscope.table.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.nimscope.disk.AtomicFile;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Bits;
import org.nimscope.table.GrowingVerdicts;
import org.nimscope.table.Resources;
import org.nimscope.table.Shape;

/**
 * A table that is under way, in a file. All numbers are little-endian; docs/formats.md has the same layout.
 *
 * <pre>
 * "NIMCHECK"  version:4  then frames, each  length:4  content  CRC-32C of all frames' content so far:4
 * first frame:   maxTake:8  maxHeaps:4  misere:1  limits:8 each  method:1  whole:1  decided:8  lost:8
 * later frames:  lost boards, each entry  its first rank less the last entry's, as LEB128  64 bits from that rank on:8
 * last frame:    empty
 * </pre>
 *
 * <p>A frame is believed only once its checksum holds, and a table is used only once its last frame has been read.
 */
public final class CheckpointFile {
    private static final byte[] MAGIC = "NIMCHECK".getBytes(US_ASCII);
    private static final int VERSION = 1;
    private static final int PLACE_BYTES = 18;
    private static final int FRAME_BYTES = 1 << 20;
    private static final int LONGEST_ENTRY = 17;

    /** Room for the limits of the largest board. */
    private static final int LONGEST_FRAME = 9 * Board.MAX_SIZE;

    private final Path path;
    private final Consumer<String> notes;

    /**
     * How far a table had got.
     *
     * @param whole whether the file holds all its lost boards so far, and not only those that later boards can reach
     */
    public record Place(int method, boolean whole, long decided, long lost) {}

    public CheckpointFile(Path path, Consumer<String> notes) {
        this.path = path;
        this.notes = notes;
    }

    /** Returns where the saved table stood, or null if the file is missing, is empty or holds no work yet. */
    public @Nullable Place place(Rules rules, Board limits) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new BadInputException(path + " is a folder or a device; name a file for the checkpoint");
        }
        if (path.toFile().length() == 0) {
            return null;
        }
        Place place = read(frames -> placeIn(frames, rules, Shape.live(limits.heaps())));
        return place.decided() == 0 ? null : place;
    }

    /** Makes a new table, of the saved one's method, stand where that one stood. */
    public void restore(GrowingVerdicts table) {
        Place restored = read(frames -> {
            Place place = placeIn(frames, table.rules(), table.shape().limits());
            int stages = IntStream.rangeClosed(0, table.stages())
                    .filter(stage -> table.boardsBefore(stage) == place.decided())
                    .findFirst()
                    .orElseThrow(() -> refusal("it stops in the middle of a stage"));
            table.restore(stages, place.lost(), sink -> readBoards(frames, table.shape(), sink));
            return place;
        });
        notes.accept(
                "going on from " + path + ", with " + (int) (100 * table.shareOfWork(restored.decided())) + "% done");
    }

    /** Replaces the file, whole or not at all. The table must not finish another stage meanwhile. */
    public void save(int method, GrowingVerdicts table) {
        // An interrupt is how a caller asks for this, and would close the file.
        boolean interrupted = Thread.interrupted();
        try {
            AtomicFile.deleteAbandoned(requireNonNull(path.toAbsolutePath().getParent()));
            AtomicFile.write(path, file -> write(method, table, file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    public void warnUnsaved() {
        notes.accept("cannot save " + path + " just now; is the disk full? The table goes on");
    }

    public BadInputException refusal(String cause) {
        return new BadInputException("cannot go on from " + path + ": " + cause + "; delete it, or name another file");
    }

    private static void write(int method, GrowingVerdicts table, FileChannel file) throws IOException {
        TableFile.writeFully(
                file,
                TableHeader.buffer(MAGIC.length + 4).put(MAGIC).putInt(VERSION).flip());
        CRC32C checksum = new CRC32C();
        ByteBuffer name = nameOf(table.rules(), table.shape().limits());
        ByteBuffer first = TableHeader.buffer(name.remaining() + PLACE_BYTES).put(name);
        first.put((byte) method).put((byte) (table.resources().keep() == Resources.Keep.ALL ? 1 : 0));
        writeFrame(
                file, first.putLong(table.boardsBefore(table.finishedStages())).putLong(table.lost()), checksum);
        ByteBuffer frame = TableHeader.buffer(FRAME_BYTES);
        long[] last = {0};
        table.save((rank, bits) -> {
            if (frame.remaining() < LONGEST_ENTRY) {
                writeFrame(file, frame, checksum);
            }
            Gaps.put(frame, rank - last[0]);
            frame.putLong(bits);
            last[0] = rank;
        });
        if (frame.position() > 0) {
            writeFrame(file, frame, checksum);
        }
        writeFrame(file, frame, checksum);
    }

    private static void writeFrame(FileChannel file, ByteBuffer content, CRC32C checksum) {
        checksum.update(content.flip().duplicate());
        ByteBuffer frame = TableHeader.buffer(content.remaining() + 2 * Integer.BYTES);
        frame.putInt(content.remaining()).put(content).putInt((int) checksum.getValue());
        try {
            TableFile.writeFully(file, frame.flip());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        content.clear();
    }

    /** The bytes that tell one table from another. */
    private static ByteBuffer nameOf(Rules rules, long[] limits) {
        ByteBuffer name = TableHeader.buffer(13 + Long.BYTES * limits.length);
        name.putLong(rules.hasCap() ? rules.maxTake() : 0)
                .putInt(rules.maxHeaps())
                .put((byte) (rules.misere() ? 1 : 0));
        Arrays.stream(limits).forEach(name::putLong);
        return name.flip();
    }

    private Place placeIn(Supplier<ByteBuffer> frames, Rules rules, long[] limits) {
        ByteBuffer first = frames.get();
        ByteBuffer name = nameOf(rules, limits);
        if (first.remaining() != name.remaining() + PLACE_BYTES
                || !first.slice(0, name.remaining()).equals(name)) {
            throw refusal("it is of a table with other rules or heaps");
        }
        first.position(name.remaining());
        return new Place(first.get(), first.get() != 0, first.getLong(), first.getLong());
    }

    private void readBoards(Supplier<ByteBuffer> frames, Shape shape, GrowingVerdicts.WordSink sink) {
        long rank = 0;
        for (ByteBuffer frame = frames.get(); frame.hasRemaining(); frame = frames.get()) {
            while (frame.hasRemaining()) {
                long gap = Gaps.get(frame);
                rank += gap;
                long bits = frame.remaining() < Long.BYTES ? 0 : frame.getLong();
                if (gap < 0 || bits == 0 || rank < 0 || rank + Bits.highest(bits) >= shape.boards()) {
                    throw refusal("it is altered");
                }
                sink.accept(rank, bits);
            }
        }
    }

    /** Opens the file, and gives a reader its checked frames one by one. */
    private <T> T read(Function<Supplier<ByteBuffer>, T> reader) {
        try (InputStream in = new FileInputStream(path.toFile())) {
            if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
                throw new BadInputException(
                        path + " is not a nimscope checkpoint, and was left as it is; name another file");
            }
            int version = next(in, 4).getInt();
            if (version != VERSION) {
                throw refusal("it has version " + version + ", and this nimscope reads version " + VERSION);
            }
            CRC32C checksum = new CRC32C();
            return reader.apply(() -> {
                ByteBuffer content = next(in, next(in, 4).getInt());
                checksum.update(content.duplicate());
                if (next(in, 4).getInt() != (int) checksum.getValue()) {
                    throw refusal("it is damaged");
                }
                return content;
            });
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private ByteBuffer next(InputStream in, int length) {
        try {
            byte[] bytes = new byte[length < 0 || length > LONGEST_FRAME ? 0 : length];
            if (in.readNBytes(bytes, 0, bytes.length) != length) {
                throw refusal("it is cut short or damaged");
            }
            return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
