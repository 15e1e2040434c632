//! One game of solo: letters, whole answers, the clue and hints.

use std::collections::BTreeSet;
use std::io;

use super::host::Host;
use crate::extras::chance::Rng;
use crate::extras::games::shared::stage::Stage;
use crate::extras::plural::counted;
use crate::extras::round::ExtrasRound;
use crate::hangman::{GUESS_PROMPT, parse_letter};
use crate::round::Outcome;

/// The help that Playa has had.
#[derive(Default)]
struct Help {
    is_clue_given: bool,
    /// A set, since asking twice for the same hint is one hint.
    hints: BTreeSet<char>,
}

pub fn play(
    stage: &mut Stage,
    round: &mut ExtrasRound,
    mut host: Host<'_>,
    rng: &mut Rng,
) -> io::Result<Outcome> {
    let mut help = Help::default();
    let outcome = stage.play(round, |stage, round| {
        let line = stage.ask(round, GUESS_PROMPT, |line| Ok(line.to_owned()))?;
        match parse_letter(&line) {
            Ok(letter) => {
                host.dodge(round, letter, rng);
                return Ok(Some(letter));
            }
            Err(_) if line.trim() == "?" => help.give(stage, round, &mut host)?,
            Err(_) if host.concedes(round, &line) => stage.accept_answer(round)?,
            Err(refusal) => stage.refuse_answer(&line, &refusal)?,
        }
        Ok(None)
    })?;
    if !help.hints.is_empty() {
        let hints = counted(help.hints.len(), "hint", "hints");
        stage.say(&format!("You used {hints}."))?;
    }
    Ok(outcome)
}

impl Help {
    /// The first `?` gets the clue, if there is one, and any other a hint.
    fn give(
        &mut self,
        stage: &mut Stage,
        round: &ExtrasRound,
        host: &mut Host<'_>,
    ) -> io::Result<()> {
        if !self.is_clue_given
            && let Some(clue) = host.give_clue(round)
        {
            self.is_clue_given = true;
            stage.give_clue(&clue)?;
        } else if let Some(hint) = host.give_hint(round) {
            self.hints.insert(hint);
            stage.say(&format!("Hint: try {hint}."))?;
        }
        Ok(())
    }
}
