//! From the start of a student's program to each game, and from game to game.

use super::phrases::{ANOTHER, ENTER, LETTER, MODES, PLAYERS, REFUSAL};
use super::{Flow, Hangman};
use crate::extras::grade::judge::tests::faults::Fault::*;
use crate::extras::grade::judge::tests::style::{Again, Opening, Pause, Quirk, Voice};

impl Hangman<'_> {
    pub async fn main(&mut self) -> Flow {
        if !self.open().await? {
            return Ok(());
        }
        for game in 1.. {
            self.set_up(game).await?;
            self.play().await?;
            self.pause(Pause::AfterGame).await?;
            if !self.goes_on_after(game).await? {
                break;
            }
        }
        self.die_if(OverrunsABuffer, self.has_read_long_line)?;
        self.die_if(DiesOnGoodbye, true)
    }

    /// Returns whether there is to be a game.
    async fn open(&mut self) -> Flow<bool> {
        match self.style.opening {
            Opening::None => {}
            Opening::Welcome => {
                self.ask(ENTER, "").await?;
            }
            Opening::Menu | Opening::AsksFirst => {
                if !self.wants_a_game().await? {
                    return Ok(false);
                }
            }
            // Any answer but 1 is for two players, so that this menu takes a count or a name too.
            Opening::Modes => {
                if self.ask(MODES, "").await? == "1" {
                    self.say(["There is no list of words.", "Die Wortliste fehlt."]);
                    return Ok(false);
                }
            }
            Opening::Players => {
                while self.ask(PLAYERS, "?").await? != "2" {
                    self.say(REFUSAL);
                }
            }
        }
        if self.style.asks_names {
            let first = ["Name of the first player", "Wer stellt die Aufgabe"];
            self.ask(first, "").await?;
            let second = ["Name of the second player", "Wer soll raten"];
            self.ask(second, "").await?;
        }
        Ok(true)
    }

    async fn goes_on_after(&mut self, game: u32) -> Flow<bool> {
        if self.has(OneGameOnly) || (self.has(TwoGamesOnly) && game == 2) {
            return Ok(false);
        }
        if self.has(RestartsUnasked) {
            return Ok(true);
        }
        if self.wants_a_game().await? {
            Ok(!self.has(YesQuits))
        } else {
            Ok(self.has(NoRestarts))
        }
    }

    async fn wants_a_game(&mut self) -> Flow<bool> {
        if self.style.opening == Opening::Menu {
            return self.menu().await;
        }
        if self.has_quirk(Quirk::WantsAgainOrStop) {
            return Ok(self.ask(["Type more or stop"; 2], "").await? == "more");
        }
        if self.has_quirk(Quirk::AsksAgainAsForALetter) {
            return Ok(self.ask(LETTER, "").await? == "y");
        }
        let (mut hint, yes, no) = match self.style.again {
            _ if self.has_quirk(Quirk::AsksWhetherToStop) => ("? Stop? (y/n)", "n", "y"),
            _ if self.has(OffersYButWantsYes) => ("? (y/n)", "yes", "n"),
            Again::Words => ("?", "yes", "no"),
            Again::Numbers => ("? 1) yes 2) no", "1", "2"),
            _ => ("? (y/n)", "y", "n"),
        };
        if self.style.voice == Voice::Terse {
            hint = "";
        }
        loop {
            let answer = self.ask(ANOTHER, hint).await?.to_lowercase();
            match self.style.again {
                _ if answer == yes || answer == no => return Ok(answer == yes),
                Again::ElseNo => return Ok(false),
                Again::ElseYes => return Ok(true),
                _ => self.say(REFUSAL),
            }
        }
    }

    async fn menu(&mut self) -> Flow<bool> {
        loop {
            self.say([
                "1) Rules\n2) Play\n3) Quit",
                "1) Regeln\n2) Spielen\n3) Ende",
            ]);
            match self.ask(["Choice", "Wahl"], "").await?.as_str() {
                "1" => self.say(["Find the letters.", "Rate die Buchstaben."]),
                "2" => return Ok(true),
                "3" => return Ok(false),
                _ => {}
            }
        }
    }

    async fn set_up(&mut self, game: u32) -> Flow {
        if self.picks_its_own_word().await? {
            self.puzzle = self.in_its_case("crocus");
            self.allowed = 6;
        } else if game == 1 || !self.has(KeepsPuzzle) {
            self.ask_settings().await?;
        }
        self.give_lives();
        self.counted_as_found = 0;
        self.pause(Pause::BeforeGame).await?;
        if self.style.pause == Pause::Ready {
            while self.ask(["Ready", "Bereit"], "? (y/n)").await? != "y" {}
        }
        self.die_if(NeedsItsPauses, !self.desk.keeps_pauses)?;
        if !self.has(NeverClears) && (game == 1 || !self.has(ClearsOnce)) {
            self.desk.clear();
        }
        self.die_if(DiesInEveryGame, true)
    }

    async fn picks_its_own_word(&mut self) -> Flow<bool> {
        while self.has_quirk(Quirk::OffersItsOwnWord) {
            let answer = self.ask(["Shall I pick the word"; 2], "? (Yes/No)").await?;
            match answer.as_str() {
                "Yes" => return Ok(true),
                "No" => break,
                _ => self.say(REFUSAL),
            }
        }
        Ok(false)
    }

    fn give_lives(&mut self) {
        if self.has(AlwaysSixLives) {
            self.allowed = 6;
        } else if self.has(AsksNoCount) {
            self.allowed = self.style.own_count.unwrap_or(self.puzzle.len()) as i64;
        }
        self.lives = self.allowed;
        if self.has(ExtraLife) {
            self.lives += 1;
        }
        if self.has(ShortLife) {
            self.lives -= 1;
        }
    }
}
