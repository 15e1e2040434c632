//! The rules about G-Masta's two answers.

use std::slice;

use crate::extras::grade::finding::{Checked, Finding, quoted};
use crate::extras::grade::game::Game;
use crate::extras::grade::playbook::{HITS, Step};
use crate::extras::grade::profile::Profile;
use crate::extras::grade::profile::allowance::open_and_miss;

/// The underscore and the backtick lie between Z and a, where a range of codes takes them in.
const STRAYS: [&str; 5] = ["2", "!", "'", "_", "`"];

/// Each bad puzzle has a length that the program takes, so that it has no other reason to refuse.
pub fn letters_only(profile: &Profile<'_>) -> Checked {
    let word = profile.playbook.in_its_case(profile.playbook.other_word());
    let (start, end) = (&word[..3], &word[4..]);
    let mut bad = Vec::from(STRAYS.map(|stray| format!("{start}{stray}{end}")));
    bad.extend([
        format!("{start}{end}?"),
        "4".repeat(word.len()),
        " ".repeat(word.len()),
        String::new(),
    ]);
    let at = profile.playbook.place_of(&Step::Puzzle).unwrap_or_default();
    let question = Question {
        profile,
        at,
        role: "the puzzle",
    };
    question.refuses_all(&bad.iter().map(String::as_str).collect::<Vec<_>>())
}

pub fn positive_guesses(profile: &Profile<'_>) -> Checked {
    let playbook = &profile.playbook;
    let Some(at) = playbook.place_of(&Step::Count) else {
        return Err(no_count_asked(profile));
    };
    let question = Question {
        profile,
        at,
        role: "the number of guesses",
    };
    let fraction = format!("{}.5", playbook.count);
    let bad = [&fraction, "0", "-2", "many", "0"];
    playbook.check_each(&[&|| question.refuses_all(&bad), &|| {
        reads_both_digits(&question)
    }])
}

/// A fault, unless some choice on the way into the game may have stood in for the count.
pub fn no_count_asked(profile: &Profile<'_>) -> Finding {
    let (playbook, game) = (&profile.playbook, profile.start_usual());
    let has_choices = playbook.route.iter().any(|step| step.number().is_some());
    if has_choices || !playbook.instructions.opening.is_empty() {
        game.doubt(
            "These answers began a game with no number of guesses. Other choices may ask for one.",
        )
    } else {
        game.fault("The game began without asking for the number of guesses.")
    }
}

fn reads_both_digits(question: &Question<'_>) -> Checked {
    let (profile, word) = (question.profile, question.profile.playbook.word());
    let outlasts_two_misses = |game: &mut Game<'_>| {
        open_and_miss(game, &[], 2);
        game.reveals(HITS[1])
    };
    let mut game = profile.start(word, 10);
    // A program may set a limit on the guesses.
    let is_read = outlasts_two_misses(&mut game)
        || !outlasts_two_misses(&mut profile.start_usual())
        || question.refuses("10", None, &question.ways_back()).is_ok();
    game.expect(
        is_read,
        "\"10\" was taken for a smaller number: two misses ended the game.",
    )
}

/// The question at step `at` of the route.
struct Question<'a> {
    profile: &'a Profile<'a>,
    at: usize,
    role: &'static str,
}

/// What a program may want between a bad answer and asking for it again.
#[derive(Clone, PartialEq, Eq)]
struct WayBack {
    /// The last step that it takes before it looks at the answer.
    refused_at: usize,
    /// The steps that lead from its refusal to the question.
    back: Vec<Step>,
}

impl Question<'_> {
    /// It must refuse each of an odd number of `bad` answers, and then take a good one.
    fn refuses_all(&self, bad: &[&str]) -> Checked {
        let ways = self.ways_back();
        // Where no question can swallow an answer unseen, one run will do. A pause after each
        // refusal swallows every second answer, and so the good one, which gives it away.
        let is_plain =
            self.profile.playbook.setting().len() <= 2 && !self.profile.wording.has_prompts_alike();
        if is_plain && self.recovers(bad, &ways[0]) {
            return Ok(());
        }
        let usual = self.refuses(bad[0], None, &ways)?;
        // Any other way leads into a second game: the answer was taken, and its game ended at once.
        let ways = [usual.clone(), ways[0].clone()];
        self.profile
            .playbook
            .check_all(&bad[1..], |one| self.refuses(one, None, &ways).map(drop))?;
        self.refuses(bad[0], Some(&usual), &ways[..1]).map(drop)
    }

    /// The first of `ways` that leads from `bad` to a game. With `again`, it is given a second time, by that way.
    fn refuses(&self, bad: &str, again: Option<&WayBack>, ways: &[WayBack]) -> Checked<WayBack> {
        let route = &self.profile.playbook.route;
        let answer = format!(
            "{} as {}{}",
            quoted(bad),
            self.role,
            again.map_or("", |_| ", given twice,")
        );
        let after = |last: usize| {
            let mut game = self.reach();
            if let Some(way) = again {
                self.give(&mut game, bad, way.refused_at);
                game.follow(&way.back);
            }
            self.give(&mut game, bad, last);
            game
        };
        let game = after(route.len() - 1);
        let accepted = || game.fault(&format!("{answer} was accepted."));
        if self.has_begun(&game) {
            return Err(accepted());
        }
        let all = vec![bad; 1 + usize::from(again.is_some())];
        if let Some(way) = ways.iter().find(|way| self.recovers(&all, way)) {
            return Ok(way.clone());
        }
        if self
            .profile
            .ways_again()
            .any(|it| game.leads_to_new_game(it))
        {
            return Err(accepted());
        }
        let mut game = after(self.at);
        game.follow(&route[self.at..]);
        let cause = format!("{answer} was not asked for again until it was good.");
        Err(match self.has_begun(&game) || !game.is_waiting() {
            true => game.fault_even_in_a_crash(&cause),
            false => game.doubt(&cause),
        })
    }

    /// Whether a game can still be had after `bad` answers.
    fn recovers(&self, bad: &[&str], way: &WayBack) -> bool {
        let mut game = self.reach();
        for answer in bad {
            self.give(&mut game, answer, way.refused_at);
            if self.has_begun(&game)
                || self.profile.wording.place_of_question(&game) > Some(way.refused_at)
            {
                return false;
            }
            game.follow(&way.back);
            if self.has_begun(&game) {
                return false;
            }
        }
        game.follow(&self.profile.playbook.route[self.at..]);
        game.reveals(HITS[0])
    }

    fn reach(&self) -> Game<'_> {
        let mut game = Game::launch(&self.profile.playbook);
        game.follow(&self.profile.playbook.route[..self.at]);
        game
    }

    /// Types `answer`, and follows the route up to its step `last`, unless the question comes again.
    fn give(&self, game: &mut Game<'_>, answer: &str, last: usize) {
        let route = &self.profile.playbook.route;
        game.reply.clear();
        for step in &route[self.at..=last] {
            // A puzzle that is to be typed twice is just as bad the second time.
            match *step == route[self.at] {
                true => game.say(answer),
                false => game.follow(slice::from_ref(step)),
            }
            if self.profile.wording.place_of_question(game) == Some(self.at) {
                break;
            }
        }
    }

    /// Also true if the game has already been won or lost, as one with no letters or no guesses is.
    fn has_begun(&self, game: &Game<'_>) -> bool {
        let wording = &self.profile.wording;
        let has_ended = self.profile.outcome_lines().is_some_and(|lines| {
            let is_outcome = |line: &str| {
                line.starts_with('<') && line != game.question() && lines.contains(line)
            };
            game.outline().lines().any(is_outcome)
        });
        has_ended
            || if wording.has_prompts_alike() {
                game.shows_state()
            } else {
                wording.asks_for_guess(game)
            }
    }

    fn ways_back(&self) -> Vec<WayBack> {
        let (playbook, at) = (&self.profile.playbook, self.at);
        let last = playbook
            .route
            .iter()
            .rposition(Step::is_setting)
            .unwrap_or(at);
        let mut ways = Vec::new();
        for pause in [&[][..], &[Step::ENTER]] {
            for refused_at in at..=last {
                for back_to in [at, playbook.first_setting(), 0] {
                    let back = [pause, &playbook.route[back_to..at]].concat();
                    let way = WayBack { refused_at, back };
                    if !ways.contains(&way) {
                        ways.push(way);
                    }
                }
            }
        }
        ways
    }
}
