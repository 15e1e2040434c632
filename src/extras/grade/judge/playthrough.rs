//! One run of a program, with what was typed into it, and so what it should be showing.

use super::evidence::{Dialogue, expected_and_shown};
use super::outline::{NAMES, OurWords};
use super::playbook::{Meaning, Playbook, RouteStep, safest_hit};
use super::puzzle_state::{PuzzleState, Sighting};
use crate::extras::grade::finding::Finding;
use crate::extras::grade::parallel::locked;
use crate::extras::grade::program::{Run, Status};

const MOST_PAUSES_IN_A_ROW: usize = 3;
const PAUSE_ANSWERS: [&str; 4] = ["", "1", "n", "y"];

pub struct Playthrough<'a> {
    pub playbook: &'a Playbook<'a>,
    pub run: Box<dyn Run + 'a>,
    pub dialogue: Dialogue,
    /// What the step `Puzzle` types.
    pub puzzle: String,
    /// What the step `Count` types.
    pub count: String,
    /// All that was written in this turn. A turn begins with a guess, a puzzle or a count.
    pub reply: String,
    /// The place in the dialogue of the answer that began this turn.
    pub turn_start: usize,
    /// What the program is asking now, in its fixed words.
    pub question: String,
    /// Whether the program is known to be waiting for a guess.
    pub is_on: bool,
    /// The letters guessed in this game, as capitals.
    tried: Vec<char>,
}

/// Getting into a game.
impl<'a> Playthrough<'a> {
    /// A fresh run, before the first step of its route.
    pub fn launch(playbook: &'a Playbook<'a>) -> Self {
        let mut play = Self {
            playbook,
            run: playbook.program.start(),
            dialogue: Dialogue::default(),
            puzzle: playbook.in_its_case(&playbook.word()),
            count: playbook.count.to_string(),
            reply: String::new(),
            turn_start: 0,
            question: String::new(),
            is_on: false,
            tried: Vec::new(),
        };
        play.hear_reply();
        for answer in &playbook.instructions.opening {
            play.say(answer);
        }
        play
    }

    /// A fresh run, at the first guess. The game is not on if the program refused an answer.
    pub fn start(playbook: &'a Playbook<'a>, puzzle: &str, count: u32) -> Self {
        let mut play = Self::launch(playbook);
        play.set_game(puzzle, count);
        play.enter_by(&playbook.route);
        play
    }

    /// The same, with the usual puzzle and count.
    pub fn start_usual(playbook: &'a Playbook<'a>) -> Self {
        Self::start(playbook, &playbook.word(), playbook.count)
    }

    /// A fresh run that has been given the same answers as this one.
    pub fn replay(&self) -> Self {
        let mut copy = Self::launch(self.playbook);
        copy.say_the_rest_of(&self.dialogue.typed);
        copy.puzzle.clone_from(&self.puzzle);
        copy.tried.clone_from(&self.tried);
        copy
    }

    /// Says what the steps `Puzzle` and `Count` are to type from now on.
    pub fn set_game(&mut self, puzzle: &str, count: u32) {
        self.puzzle = self.playbook.in_its_case(puzzle);
        self.count = count.to_string();
    }

    pub fn take(&mut self, step: &RouteStep) {
        if step.is_setting() || *step == RouteStep::Guess {
            self.begin_turn();
            self.tried.clear();
        }
        match step {
            RouteStep::Puzzle => self.say(&self.puzzle.clone()),
            RouteStep::Count => self.say(&self.count.clone()),
            RouteStep::Guess => self.type_guess(&self.test_letter().unwrap_or_default()),
            RouteStep::Name => self.say(self.next_name()),
            RouteStep::Say(answer) => self.say(answer),
        }
    }

    pub fn follow(&mut self, steps: &[RouteStep]) {
        for step in steps {
            self.take(step);
        }
    }

    /// Follows `steps` that should lead to a first guess, and finds out whether they did.
    pub fn enter_by(&mut self, steps: &[RouteStep]) {
        self.follow(steps);
        self.is_on = self.meaning_of_question(false) == Meaning::AsksForGuess;
    }

    /// Whether a right letter shows after `steps`, at once or after a pause. That is the one
    /// sure sign of a game, in any language. The run is of no further use.
    pub fn begins_by(&mut self, steps: &[RouteStep]) -> bool {
        self.follow(steps);
        self.tried.clear();
        self.reveals_test_letter("") && (self.shows_state() || self.reveals_two_more())
    }

    /// A program that picks its own word may have our letter in nearly our place, as ROCKS has
    /// the R of TROPIC. So a state that is only near counts once two more letters have shown.
    pub fn reveals_two_more(&mut self) -> bool {
        for _ in 0..2 {
            if self.test_letter().is_none() {
                break;
            }
            self.get_past_pauses(false);
            if !self.is_on || !self.reveals_test_letter("") {
                return false;
            }
        }
        true
    }

    pub fn say(&mut self, answer: &str) {
        if self.is_waiting() {
            self.run.type_line(answer);
            self.dialogue.typed.push(answer.to_owned());
            self.hear_reply();
        }
    }

    /// `answers` are those of another run from its start, and so begin with the teacher's own.
    pub fn say_the_rest_of(&mut self, answers: &[String]) {
        for answer in answers.iter().skip(self.dialogue.typed.len()) {
            self.say(answer);
        }
    }

    fn hear_reply(&mut self) {
        let reply = self.run.reply();
        self.reply.extend([reply, "\n"]);
        self.dialogue.replies.push(reply.to_owned());
        // C++'s `cin` passes over an empty line in silence, and so is still asking the same.
        if !reply.trim().is_empty() {
            self.question = self.our_words().question_in(reply);
        }
        if self.has_died() {
            locked(&self.playbook.crashes).push(self.breakdown());
        }
    }

    fn begin_turn(&mut self) {
        self.reply.clear();
        if self.is_waiting() {
            self.turn_start = self.dialogue.typed.len();
        }
    }

    /// They take turns, as a program may refuse two players of one name.
    fn next_name(&self) -> &'static str {
        let is_name = |answer: &&String| NAMES.contains(&answer.as_str());
        let given = self.dialogue.typed.iter().filter(is_name).count();
        NAMES[given % NAMES.len()]
    }
}

/// Playing it.
impl Playthrough<'_> {
    /// Types one guess in the case that the program understands, and gets past any pause after
    /// it. It types nothing unless the game is on.
    pub fn guess(&mut self, guess: &str) {
        if !self.is_on {
            return;
        }
        let misses_before = self.misses();
        self.type_guess(&self.playbook.in_its_case(guess));
        self.get_past_pauses(self.misses() > misses_before);
    }

    /// It also finds out whether the game is still on.
    fn get_past_pauses(&mut self, follows_a_miss: bool) {
        self.is_on = false;
        for _ in 0..=MOST_PAUSES_IN_A_ROW {
            let meaning = self.meaning_of_question(follows_a_miss);
            let Meaning::Pause(answer) = meaning else {
                self.is_on = meaning == Meaning::AsksForGuess;
                return;
            };
            self.say(&answer);
        }
    }

    pub fn guess_each(&mut self, letters: &[char]) {
        for letter in letters {
            self.guess(&letter.to_string());
        }
    }

    /// Guesses one new wrong letter. Returns false if the game is not on, or no such letter is left.
    pub fn miss(&mut self) -> bool {
        let mut letters = self.playbook.wrong_letters(&self.puzzle);
        letters.retain(|letter| !self.has_tried(*letter));
        if !self.is_on || letters.is_empty() {
            return false;
        }
        self.guess_each(&letters[..1]);
        true
    }

    /// Types `guess` as it is, whatever the program is asking.
    pub fn type_guess(&mut self, guess: &str) {
        if let Ok(letter) = guess.parse::<char>()
            && letter.is_ascii_alphabetic()
            && !self.has_tried(letter)
        {
            self.tried.push(letter.to_ascii_uppercase());
        }
        self.begin_turn();
        self.say(guess);
    }

    fn has_tried(&self, letter: char) -> bool {
        self.tried.contains(&letter.to_ascii_uppercase())
    }

    /// How many different wrong letters have been guessed.
    pub fn misses(&self) -> u32 {
        let puzzle = self.puzzle.to_uppercase();
        let is_wrong = |letter: &&char| !puzzle.contains(**letter);
        self.tried.iter().filter(is_wrong).count() as u32
    }
}

/// Finding out what a question means.
///
/// The grader cannot read "Letter?" or "Noch einmal?". So when it meets a new question, it
/// gives a second run the same answers, and then a right letter. If that letter shows, the
/// question asks for a guess. If it shows only after Enter, say, the question is a pause.
/// Otherwise the game is over.
impl Playthrough<'_> {
    fn meaning_of_question(&self, follows_a_miss: bool) -> Meaning {
        if !self.is_waiting() {
            return Meaning::GameIsOver;
        }
        // Held during the test, so that other runs at this question wait for its result.
        let mut questions = locked(&self.playbook.questions);
        match questions.get(&self.question) {
            // "Press Enter" may follow a loss, and also "That is no letter". So what it meant
            // after a miss is trusted only after a miss.
            Some(Meaning::GameIsOver) if !follows_a_miss => {}
            Some(known) => return known.clone(),
            None => {}
        }
        let meaning = self.test_question();
        if meaning != Meaning::GameIsOver || follows_a_miss {
            questions.insert(self.question.clone(), meaning.clone());
        }
        meaning
    }

    fn test_question(&self) -> Meaning {
        if self.test_letter().is_none() {
            return Meaning::GameIsOver;
        }
        if self.replay().reveals_test_letter("") {
            return Meaning::AsksForGuess;
        }
        for answer in self.pause_answers() {
            let mut copy = self.replay();
            copy.say(answer);
            if copy.reveals_test_letter(answer) {
                return Meaning::Pause(answer.to_owned());
            }
        }
        Meaning::GameIsOver
    }

    fn pause_answers(&self) -> Vec<&str> {
        // The route has got past every pause that comes before the first guess.
        if self.tried.is_empty() {
            return Vec::new();
        }
        // With no letter found, a new game of the same puzzle looks like the old one going on.
        // So a "y" proves nothing here, but a "n" still gets past "Want a hint?".
        if self.tried.len() == self.misses() as usize {
            return vec!["n"];
        }
        let mut answers = PAUSE_ANSWERS.to_vec();
        // A menu that came before the first guess, as in "0: Guess a letter", may come before each.
        if let Some(RouteStep::Say(answer)) = self.playbook.route.last() {
            answers.insert(0, answer);
        }
        answers
    }

    /// Some programs draw the puzzle only after a pause, which gets `pause_answer`.
    pub fn reveals_test_letter(&mut self, pause_answer: &str) -> bool {
        let Some(letter) = self.test_letter() else {
            return false;
        };
        self.type_guess(&letter);
        if self.shows_letters_found() {
            return true;
        }
        self.say(pause_answer);
        self.shows_letters_found()
    }

    pub fn test_letter(&self) -> Option<String> {
        safest_hit(&self.puzzle, &self.tried).map(String::from)
    }
}

/// Looking at it.
impl Playthrough<'_> {
    /// The puzzle as it should be shown now.
    pub fn state(&self) -> PuzzleState {
        PuzzleState::new(&self.puzzle, &self.tried)
    }

    pub fn shows_state(&self) -> bool {
        !self.state().sightings(&self.reply).is_empty()
    }

    /// The places in this turn's reply that show the right state, or else the nearest miss.
    pub fn states_shown(&self) -> Vec<Sighting> {
        let state = self.state();
        let mut sightings = state.sightings(&self.reply);
        if sightings.is_empty() {
            sightings.extend(state.nearest(&self.reply));
        }
        sightings
    }

    pub fn shows_letter(&self, letter: char) -> bool {
        let capital = letter.to_ascii_uppercase();
        self.states_shown()
            .iter()
            .any(|seen| seen.cells.contains(&capital))
    }

    /// The sentence that sets the state that is shown beside the right one. `guess` is what
    /// has just been typed, unless the game has only begun.
    pub fn state_against_expected(&self, guess: Option<&str>) -> String {
        let state = self.state();
        let right = state.sightings(&self.reply).into_iter().next();
        let shown = right.or_else(|| state.likest(&self.reply));
        expected_and_shown(guess, &state, shown.as_ref())
    }

    pub fn shows_letters_found(&self) -> bool {
        let state = self.state();
        let shown = self.states_shown();
        shown.iter().any(|seen| state.has_its_letters_in(seen))
    }

    pub fn our_words(&self) -> OurWords<'_> {
        let state = self.state().to_string();
        OurWords::new(&self.puzzle, state, &self.tried, &self.question)
    }

    /// That of this turn's reply.
    pub fn outline(&self) -> String {
        self.our_words().outline(&self.reply)
    }

    pub fn is_waiting(&self) -> bool {
        *self.run.status() == Status::Waiting
    }

    /// Whether it has crashed, by its own fault or because confinement refused it something.
    pub fn has_died(&self) -> bool {
        self.run.status().is_crash() || matches!(self.run.status(), Status::Refused(_))
    }

    pub fn hangs(&self) -> bool {
        self.run.status().is_hang()
    }

    /// What has happened in this turn is worth a look.
    pub fn doubt(&self, cause: &str) -> Finding {
        self.dialogue.doubt(&*self.run, self.turn_start, cause)
    }

    /// What has happened in this turn breaks a rule.
    pub fn fault(&self, cause: &str) -> Finding {
        self.fault_since(self.turn_start, cause)
    }

    /// The same, with evidence from the answer that has the place `since`. It is only a doubt if
    /// the program hangs, as it may just be slow, or if it was confinement that stopped it.
    pub fn fault_since(&self, since: usize, cause: &str) -> Finding {
        let may_be_ours = matches!(self.run.status(), Status::Unknown(_) | Status::Refused(_));
        let finding = self.dialogue.doubt(&*self.run, since, cause);
        finding.with_fault(!may_be_ours)
    }

    /// For a run that has died or hangs, which is the whole cause.
    pub fn breakdown(&self) -> Finding {
        self.fault("")
    }
}
