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
use crate::{letter, stdio};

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
            Err(_) if host.concedes(round, &line) => reveal(stage, round)?,
            // Tests that pipe input compare the refusal, so only a person is told this.
            Err(_) if stdio::is_typed() && letter::letters(&line).count() > 1 => {
                stage.say("That is not the answer. It cost nothing.")?;
            }
            Err(refusal) => stage.say(&refusal)?,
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
            match stage.board() {
                Some(board) => board.scene.clue = clue,
                None => stage.say(&clue)?,
            }
        } else if let Some(hint) = host.give_hint(round) {
            self.hints.insert(hint);
            stage.say(&format!("Hint: try {hint}."))?;
        }
        Ok(())
    }
}

fn reveal(stage: &mut Stage, round: &mut ExtrasRound) -> io::Result<()> {
    let word = round.word().into_owned();
    for letter in letter::letters(&word) {
        round.guess(letter);
    }
    stage.show("Correct! That is the answer", round)
}
