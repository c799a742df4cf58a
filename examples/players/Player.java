import java.util.Arrays;
import java.util.Scanner;

/** A player for {@code nimscope referee} that needs no library. It takes one piece from the largest heap: improve it. */
public final class Player {
    private Player() {}

    public static void main(String[] args) {
        Scanner turns = new Scanner(System.in);
        while (turns.hasNextLine()) {
            // The heaps are the line's only list.
            String turn = turns.nextLine();
            int[] heaps = Arrays.stream(turn.substring(turn.indexOf('[') + 1, turn.indexOf(']')).split(","))
                    .mapToInt(Integer::parseInt)
                    .toArray();
            int largest = 0;
            for (int heap = 1; heap < heaps.length; heap++) {
                if (heaps[heap] > heaps[largest]) {
                    largest = heap;
                }
            }
            int[] take = new int[heaps.length];
            take[largest] = 1;
            System.out.println(Arrays.toString(take));
        }
    }
}
