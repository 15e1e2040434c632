package hangman_grade;

/** The grader has turned `Thread.sleep(500)` into `Thread.sleep(Pauses.factor() * 500)`. */
public class Pauses {
    public static int factor() {
        String log = System.getenv("HANGMAN_GRADE_SKIPPED_PAUSES");
        // A second thread may be timing the player, who would then lose at once.
        if (log == null || Thread.activeCount() > 1) {
            return 1;
        }
        try (java.io.FileOutputStream file = new java.io.FileOutputStream(log, true)) {
            file.write('.');
            return 0;
        } catch (java.io.IOException error) {
            return 1;
        }
    }
}
