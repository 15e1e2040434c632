// An ordinary submission, for the benchmark of pauses.
import java.util.Scanner;
import java.util.concurrent.TimeUnit;

public class Hangman {
    // The benchmark fills in "countdown".
    static final String HABIT = "";
    static final Scanner IN = new Scanner(System.in);

    static String ask(String prompt, String pattern) {
        while (true) {
            System.out.print(prompt);
            String answer = IN.nextLine().toUpperCase();
            if (answer.matches(pattern)) return answer;
            System.out.println("That will not do.");
        }
    }

    static void oneGame() throws InterruptedException {
        String puzzle = ask("Puzzle: ", " *[A-Z][A-Z ]*").trim().replaceAll(" +", " ");
        int left = Integer.parseInt(ask("Guesses: ", "[1-9][0-9]{0,5}"));
        for (int second = 3; second > 0 && HABIT.equals("countdown"); second--) {
            System.out.println(second + "...");
            Thread.sleep(1000);
        }
        System.out.print("\033[H\033[2J");
        String tried = " ";
        while (true) {
            String shown = puzzle.replaceAll("[^" + tried + "]", "-");
            System.out.println(shown);
            if (left == 0 || shown.equals(puzzle)) break;
            String guess = ask(left + " left. Letter: ", "[A-Z]");
            if (tried.contains(guess)) {
                System.out.println("You tried that.");
            } else if (!puzzle.contains(guess)) {
                left--;
                if (HABIT.equals("countdown")) TimeUnit.SECONDS.sleep(1);
            }
            tried += guess;
        }
        System.out.println(left > 0 ? "You win." : "You lose.");
    }

    public static void main(String[] arguments) throws InterruptedException {
        do {
            oneGame();
        } while (ask("Again? (y/n) ", "[YN]").equals("Y"));
    }
}
