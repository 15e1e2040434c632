//! The rule that no answer crashes the program. It gives each question some odd answers.
//! A crash in any other rule's game counts too, and `marking` adds that.

use crate::extras::grade::finding::Checked;
use crate::extras::grade::judge::game::Game;
use crate::extras::grade::judge::playbook::Step;
use crate::extras::grade::judge::profile::Profile;

/// Within what every terminal allows on a line.
const LONG: usize = 600;

pub fn never_crashes(profile: &Profile<'_>) -> Checked {
    let (playbook, route) = (&profile.playbook, &profile.playbook.route);
    let (letters, digits) = ("b".repeat(LONG), "9".repeat(LONG));
    let odd = ["", "é", letters.as_str()];
    let to_the_end = to_the_end(profile);
    // The place after the route's last is that of the first guess.
    let at_place = |&at: &usize| {
        let reach = || {
            let mut game = Game::launch(playbook);
            game.follow(&route[..at]);
            game
        };
        let number = (route.get(at) == Some(&Step::Count)).then_some(digits.as_str());
        let rest = route.get(at + 1..).unwrap_or_default();
        let odd = Vec::from_iter(odd.into_iter().chain(number));
        survives(&odd, &reach, &[rest, &to_the_end].concat())
    };
    let after_a_game = || match profile.endings().measured().first() {
        Some(ending) if ending.again.is_some() || ending.stop.is_some() => {
            survives(&odd, &|| ending.reach(playbook), &[])
        }
        _ => Ok(()),
    };
    let places = Vec::from_iter(0..=route.len());
    playbook.check_each(&[&|| playbook.check_all(&places, at_place), &after_a_game])
}

/// A hit, a loss, and the way out. An answer that is accepted may crash the program only once the
/// game begins. In C, one that overran its buffer may do so only when `main` returns.
fn to_the_end(profile: &Profile<'_>) -> Vec<Step> {
    let mut steps = vec![Step::Guess];
    if let Ok(loss) = &profile.endings().loss {
        let misses = profile.playbook.in_its_case(&loss.guesses);
        steps.extend(misses.chars().map(|it| Step::Say(it.into())));
        steps.extend(loss.stop.iter().flatten().cloned());
    }
    steps
}

/// Gives each `odd` answer to the question that `reach` leads to. One run serves for as long as
/// that question comes again. An answer that changes it is given once more, as the new question
/// may be "Try again:" with no check behind it. Then come the steps that `follow`.
fn survives<'a>(odd: &[&str], reach: &dyn Fn() -> Game<'a>, follow: &[Step]) -> Checked {
    let mut answers = odd.iter().peekable();
    while answers.peek().is_some() {
        let mut game = reach();
        let question = game.question.clone();
        for answer in answers.by_ref() {
            game.say(answer);
            if !game.is_waiting() || question.is_empty() || !game.question.ends_with(&question) {
                game.say(answer);
                break;
            }
        }
        game.follow(follow);
        game.expect(!game.has_crashed() && !game.hangs(), "")?;
    }
    Ok(())
}
