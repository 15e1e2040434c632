//! The probe of plays-again: after a game, one answer must begin another, and one must end the
//! program. The referee checks that each new game starts afresh.

use crate::extras::grade::finding::{Checked, Finding, weightiest};
use crate::extras::grade::judge::evidence::named;
use crate::extras::grade::judge::playbook::RouteStep;
use crate::extras::grade::judge::playthrough::Playthrough;
use crate::extras::grade::judge::profile::Profile;
use crate::extras::grade::judge::profile::endings::Ending;
use crate::extras::grade::judge::profile::prompt::{self, Offer};
use crate::extras::grade::text::tokens;

/// Enough for a pause, a yes, a menu, two names and G-Masta's answers.
const MOST_ANSWERS: usize = 12;

/// If only a win or only a loss can be reached, another rule fails, and this is judged on that one.
pub fn plays_again(profile: &Profile<'_>) -> Checked {
    let endings = &profile.endings;
    if let Err(on_win) = &endings.win
        && let Err(on_loss) = &endings.loss
    {
        return weightiest([Err(on_win.clone()), Err(on_loss.clone())]);
    }
    let check = |ending: &&Ending| offers_a_choice(profile, ending);
    profile.playbook.check_all(&endings.measured(), check)
}

fn offers_a_choice(profile: &Profile<'_>, ending: &Ending) -> Checked {
    let is_usual = ending
        .offer
        .as_ref()
        .is_some_and(|offer| ending.follows(offer));
    if !is_usual {
        keeps_its_offer(profile, ending)?;
    }
    let (again, stop) = match (&ending.again, &ending.stop) {
        (None, _) => return Err(why_no_second_game(profile, ending)),
        (_, None) => return Err(why_no_way_out(profile, ending)),
        (Some(again), Some(stop)) => (again, stop),
    };
    if is_one_of(&again[0], ["n", "no"]) || (stop.len() == 1 && is_one_of(&stop[0], ["y", "yes"])) {
        return asks_whether_to_stop(profile, ending, stop);
    }
    Ok(())
}

fn is_one_of(step: &RouteStep, words: [&str; 2]) -> bool {
    matches!(step, RouteStep::Say(answer) if words.contains(&answer.to_lowercase().as_str()))
}

/// A yes has ended the program. That is right after "Quit?", and wrong after the assignment's own
/// "Play again?". After any other words, only a person can tell.
fn asks_whether_to_stop(profile: &Profile<'_>, ending: &Ending, stop: &[RouteStep]) -> Checked {
    let mut play = ending.reach(&profile.playbook);
    let line = prompt::last_line(play.run.reply()).to_lowercase();
    let has_any = |words: &[&str]| tokens(question_in(&line)).any(|word| words.contains(&word));
    let names_stopping = has_any(&["stop", "quit", "exit", "leave"]);
    let names_going_on = has_any(&["again"]);
    let is_plain = names_stopping != names_going_on && !has_any(&["or", "not", "don"]);
    if is_plain && names_stopping {
        return Ok(());
    }
    play.follow(stop);
    let finding = play.fault("A yes ends the program, and a no begins another game.");
    Err(Finding {
        question: Some("Is the program's last question whether to stop?"),
        ..finding.with_fault_only_if(is_plain)
    })
}

/// "Leave now", out of "Come again soon! Leave now? (y/n)".
fn question_in(line: &str) -> &str {
    let Some((before_mark, _)) = line.rsplit_once('?') else {
        return line;
    };
    before_mark
        .rsplit(['.', '!', '?'])
        .next()
        .unwrap_or(before_mark)
}

/// Where the question after a game offers two answers, as "(y/n)" does, they must both work and
/// do different things. Whatever else it takes, a player cannot be expected to know.
fn keeps_its_offer(profile: &Profile<'_>, ending: &Ending) -> Checked {
    let Some(Offer { first, second }) = &ending.offer else {
        return Ok(());
    };
    let after = |answer: &str| {
        let mut play = ending.reach(&profile.playbook);
        let question = play.question.clone();
        play.say(answer);
        let is_refused = play.is_waiting() && play.question == question;
        (play, is_refused)
    };
    let offers = format!("The question offers {} and {}", named(first), named(second));
    let (after_first, refuses_first) = after(first);
    let (mut after_second, refuses_second) = after(second);
    if refuses_first {
        return Err(after_first.fault(&format!("{offers}, but {} is refused.", named(first))));
    }
    if refuses_second {
        return Err(after_second.fault(&format!("{offers}, but {} is refused.", named(second))));
    }
    if !after_first.is_waiting() && !after_second.is_waiting() {
        return Err(after_first.fault(&format!("{offers}, and both end the program.")));
    }
    // If the question is "See the score? (y/n)", both answers may rightly lead on to "Again?".
    let both_restart = after_second.fault(&format!("{offers}, and both begin another game."));
    let setup = profile.playbook.setup();
    if after_second.begins_by(setup) && after(first).0.begins_by(setup) {
        return Err(both_restart);
    }
    Ok(())
}

/// The search has found no way into a second game. This says yes to each new question, and gives
/// each known one its answer, to show where that leads. It is a fault only if those answers show one.
fn why_no_second_game(profile: &Profile<'_>, ending: &Ending) -> Finding {
    let mut play = ending.reach(&profile.playbook);
    if !play.is_waiting() {
        return play.fault("After one game, the program ended without offering another.");
    }
    let since = play.turn_start;
    for yes in ["y", "yes", "1"].into_iter().cycle().take(MOST_ANSWERS) {
        let known = profile.wording.known_answers(&play);
        // At one of several menus that ask alike, we cannot know which answer is due.
        if known.len() > 1 && !known.contains(&RouteStep::Puzzle) {
            break;
        }
        let step = known.first().cloned().unwrap_or(RouteStep::say(yes));
        if step == RouteStep::Guess {
            return second_game_is_not_fresh(play, since);
        }
        let no_leads_on = known.is_empty() && leads_on(&play, "n");
        play.take(&step);
        if !play.is_waiting() {
            let last = named(play.dialogue.typed.last().map_or("", String::as_str));
            let cause = format!(
                "After you typed {last}, the program ended instead of beginning another game."
            );
            return play
                .fault_since(since, &cause)
                .with_fault_only_if(!no_leads_on);
        }
    }
    let cause = "The grader found no answer that begins a second game.";
    play.fault_since(since, cause).with_fault(false)
}

/// Whether `answer` leads to another question.
fn leads_on(play: &Playthrough<'_>, answer: &str) -> bool {
    let mut copy = play.replay();
    copy.say(answer);
    copy.is_waiting() && copy.question != play.question
}

/// `play` is asked for a guess, and should have a new puzzle by now.
fn second_game_is_not_fresh(mut play: Playthrough<'_>, since: usize) -> Finding {
    if !play.dialogue.typed[since..].contains(&play.puzzle) {
        return play.fault_since(
            since,
            "The second game began without asking for a new puzzle.",
        );
    }
    play.take(&RouteStep::Guess);
    let guess = play.dialogue.typed.last().map(String::as_str);
    let difference = play.state_against_expected(guess);
    play.fault(&format!("Game 2 did not start afresh. {difference}"))
        .with_fault_only_if(!play.shows_state())
}

fn why_no_way_out(profile: &Profile<'_>, ending: &Ending) -> Finding {
    let playbook = &profile.playbook;
    // No answer at all, a no, or a no after a pause.
    for answers in [&[][..], &["n"], &["no"], &["", "n"], &["", "no"]] {
        let mut play = ending.reach(playbook);
        for answer in answers {
            play.say(answer);
        }
        let fault = play.fault(&match answers.last() {
            Some(no) => format!("After you typed `{no}`, another game began."),
            None => "Another game began, and the player was not asked.".to_owned(),
        });
        if play.begins_by(playbook.setup()) {
            return fault;
        }
    }
    let play = ending.reach(playbook);
    play.doubt("The grader found no answer that ends the program.")
}

#[cfg(test)]
mod tests {
    use super::question_in;

    #[test]
    fn the_question_is_the_last_sentence_that_asks() {
        assert_eq!(question_in("Come again! Leave now? (y/n)"), " Leave now");
        assert_eq!(question_in("Fun? Play again? (y/n)"), " Play again");
        assert_eq!(question_in("Again (y/n):"), "Again (y/n):");
    }
}
