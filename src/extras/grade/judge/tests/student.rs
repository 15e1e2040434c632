//! A student's hangman, in any style and with any faults. It shares no code with ours.

use std::rc::Rc;

use rand::seq::IndexedRandom;

use super::faults::{Degrees, Fault, Fault::*, Place};
use super::memory::Io;
use super::style::{
    Again, Art, Blanks, Confirming, Count, Limit, Opening, Pause, Quirk, Style, Wording,
};
use crate::extras::chance::Rng;
use crate::extras::grade::program::Status;

/// An error ends the program.
type Flow<T = ()> = Result<T, Status>;
/// English and German. Random choices are parted by bars.
type Phrase = [&'static str; 2];

const PUZZLE: Phrase = [
    "Secret phrase|Type the secret|What is to be found",
    "Geheimer Satz|Was ist gesucht",
];
const LIVES: Phrase = [
    "How many misses|Lives|Misses allowed",
    "Erlaubte Fehler|Wie viele Leben",
];
const LETTER: Phrase = [
    "Letter|Your guess|Pick a letter|What next|Carry on|Have a try",
    "Was soll es sein|Dein Tipp|Und nun",
];
const ANOTHER: Phrase = [
    "Play again|Another round|One more",
    "Noch einmal|Weiter spielen",
];
const MODES: Phrase = ["1 = alone, 2 = with a friend", "1 = allein, 2 = zu zweit"];
const PLAYERS: Phrase = ["How many play, 1 or 2", "Spielen 1 oder 2"];
const ONCE_MORE: Phrase = ["Try again", "Bitte noch einmal"];
const ENTER: Phrase = ["Press Enter to go on", "Weiter mit der Eingabetaste"];
const HIT: Phrase = [
    "Yes!|Nice one.|Sharp!|Got it.|Bravo.|Keep going.",
    "Ja!|Gut.|Treffer!|Genau.",
];
const MISS: Phrase = [
    "No.|Ouch.|Missed.|Not there.|Alas.|Try again.",
    "Nein.|Daneben.|Leider nicht.",
];
const REPEAT: Phrase = [
    "You had that one.|Tried already.|Not twice!",
    "Das hatten wir schon.|Schon geraten.",
];
const REFUSAL: Phrase = [
    "That will not do.|Invalid input.",
    "Das geht nicht.|Ungültig.",
];
const WON: Phrase = ["You win!|Well played!", "Gewonnen!|Sehr gut gespielt!"];
const LOST: Phrase = ["You lose.|Out of lives.", "Verloren.|Aus und vorbei."];

#[derive(Debug)]
pub struct Student {
    pub style: Style,
    pub faults: Vec<Fault>,
    pub degrees: Degrees,
}

impl Student {
    pub async fn run(&self, io: Rc<Io>, rng: Rng, seconds: u64) -> Status {
        let mut program = Program {
            style: &self.style,
            faults: &self.faults,
            degrees: &self.degrees,
            io,
            rng,
            seconds,
            puzzle: String::new(),
            tried: Vec::new(),
            allowed: 0,
            lives: 0,
            counted_as_found: 0,
            has_read_long_line: false,
        };
        program.main().await.err().unwrap_or(Status::Exited(0))
    }
}

struct Program<'a> {
    style: &'a Style,
    faults: &'a [Fault],
    degrees: &'a Degrees,
    io: Rc<Io>,
    rng: Rng,
    seconds: u64,
    puzzle: String,
    tried: Vec<char>,
    allowed: i64,
    lives: i64,
    counted_as_found: usize,
    has_read_long_line: bool,
}

/// Talking.
impl Program<'_> {
    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    fn has_quirk(&self, quirk: Quirk) -> bool {
        self.style.quirk == Some(quirk)
    }

    fn die_if(&self, fault: Fault, happens: bool) -> Flow {
        if !(self.has(fault) && happens) {
            return Ok(());
        }
        self.io
            .print("Traceback:\n  File \"game.py\", line 9\nValueError: oops\n");
        Err(Status::Crashed(None))
    }

    fn pick(&mut self, phrase: Phrase, is_random: bool) -> &'static str {
        let choices =
            Vec::from_iter(phrase[usize::from(self.style.wording == Wording::German)].split('|'));
        if is_random {
            choices.choose(&mut self.rng).unwrap()
        } else {
            choices[0]
        }
    }

    fn say(&mut self, phrase: Phrase) {
        let line = self.pick(phrase, self.style.random_replies);
        self.io.print(&format!("{line}\n"));
    }

    async fn ask(&mut self, phrase: Phrase, hint: &str) -> Flow<String> {
        let prompt = self.pick(phrase, self.style.random_prompts);
        if self.style.clock {
            self.seconds += 1;
            let time = self.seconds;
            self.io.print(&format!(
                "[{}:{:02}:{:02}] ",
                time / 3600 % 24,
                time / 60 % 60,
                time % 60
            ));
        }
        self.io.print(&match self.style.wording {
            Wording::Terse => format!("{hint}> "),
            Wording::OwnLine => format!("{prompt}{hint}\n> "),
            _ => format!("{prompt}{hint}: "),
        });
        let line = self.io.read_line().await;
        self.die_if(DiesOnLongAnswer, line.len() > 255)?;
        self.has_read_long_line |= line.len() > 255;
        self.die_if(DiesOnAccent, !line.is_ascii())?;
        Ok(line)
    }

    async fn pause(&mut self, when: Pause) -> Flow {
        if self.style.pause == when {
            self.ask(ENTER, "").await?;
        }
        Ok(())
    }

    async fn refuse(&mut self) -> Flow {
        self.say(REFUSAL);
        self.pause(Pause::AfterRefusal).await
    }
}

/// From the start to each game, and from game to game.
impl Program<'_> {
    async fn main(&mut self) -> Flow {
        let opening = self.style.opening;
        match opening {
            Opening::Welcome => drop(self.ask(ENTER, "").await?),
            Opening::Menu | Opening::AsksFirst if !self.wants_a_game().await? => return Ok(()),
            _ => {}
        }
        // Any answer but 1 is for two players, so that this menu takes a count or a name too.
        if opening == Opening::Modes && self.ask(MODES, "").await? == "1" {
            self.say(["There is no list of words.", "Die Wortliste fehlt."]);
            return Ok(());
        }
        while opening == Opening::Players && self.ask(PLAYERS, "?").await? != "2" {
            self.say(REFUSAL);
        }
        if self.style.asks_names {
            self.ask(["Name of the first player", "Wer stellt die Aufgabe"], "")
                .await?;
            self.ask(["Name of the second player", "Wer soll raten"], "")
                .await?;
        }
        for game in 1.. {
            self.set_up(game).await?;
            self.play().await?;
            self.pause(Pause::AfterGame).await?;
            if self.has(OneGameOnly) || (self.has(TwoGamesOnly) && game == 2) {
                break;
            }
            if !self.has(RestartsUnasked) {
                let is_yes = self.wants_a_game().await?;
                if (is_yes && self.has(YesQuits)) || !(is_yes || self.has(NoRestarts)) {
                    break;
                }
            }
        }
        self.die_if(OverrunsABuffer, self.has_read_long_line)?;
        self.die_if(DiesOnGoodbye, true)
    }

    async fn wants_a_game(&mut self) -> Flow<bool> {
        let (hint, yes, no) = match self.style.again {
            _ if self.style.opening == Opening::Menu => return self.menu().await,
            _ if self.has_quirk(Quirk::WantsAgainOrStop) => {
                return Ok(self.ask(["Type more or stop"; 2], "").await? == "more");
            }
            _ if self.has_quirk(Quirk::AsksWhetherToStop) => ("? Stop? (y/n)", "n", "y"),
            _ if self.has_quirk(Quirk::AsksAgainAsForALetter) => {
                return Ok(self.ask(LETTER, "").await? == "y");
            }
            Again::Words => ("?", "yes", "no"),
            Again::Numbers => ("? 1) yes 2) no", "1", "2"),
            _ => ("? (y/n)", "y", "n"),
        };
        let hint = if self.style.wording == Wording::Terse {
            ""
        } else {
            hint
        };
        loop {
            match self.ask(ANOTHER, hint).await?.to_lowercase() {
                answer if answer == yes || answer == no => return Ok(answer == yes),
                _ if self.style.again == Again::ElseNo => return Ok(false),
                _ if self.style.again == Again::ElseYes => return Ok(true),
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
                choice @ ("2" | "3") => return Ok(choice == "2"),
                _ => {}
            }
        }
    }

    async fn set_up(&mut self, game: u32) -> Flow {
        if game == 1 || !self.has(KeepsPuzzle) {
            self.ask_settings().await?;
        }
        if self.has(AlwaysSixLives) {
            self.allowed = 6;
        } else if self.has(AsksNoCount) {
            self.allowed = self.style.own_count.unwrap_or(self.puzzle.len()) as i64;
        }
        self.lives = self.allowed + i64::from(self.has(ExtraLife)) - i64::from(self.has(ShortLife));
        self.counted_as_found = 0;
        self.pause(Pause::BeforeGame).await?;
        while self.style.pause == Pause::Ready
            && self.ask(["Ready", "Bereit"], "? (y/n)").await? != "y"
        {}
        if !self.has(NeverClears) && (game == 1 || !self.has(ClearsOnce)) {
            self.io.clear();
        }
        self.die_if(DiesInEveryGame, true)
    }
}

/// G-Masta's answers.
impl Program<'_> {
    async fn ask_settings(&mut self) -> Flow {
        while self.style.confirming == Confirming::ChecksBoth {
            let puzzle = self.ask(PUZZLE, "").await?;
            let count = if self.has(AsksNoCount) {
                "6".to_owned()
            } else {
                self.ask(LIVES, "").await?
            };
            if self.takes_puzzle(&puzzle) && self.takes_count(&count)? {
                return Ok(());
            }
            self.refuse().await?;
        }
        if self.style.count_first {
            self.puzzle.clear();
            self.ask_count().await?;
            self.ask_confirmed_puzzle().await
        } else {
            self.ask_confirmed_puzzle().await?;
            self.ask_count().await
        }
    }

    async fn ask_confirmed_puzzle(&mut self) -> Flow {
        loop {
            let mut line = self.ask(PUZZLE, "").await?;
            while !self.takes_puzzle(&line) {
                self.refuse().await?;
                let again = if self.style.says_try_again {
                    ONCE_MORE
                } else {
                    PUZZLE
                };
                line = self.ask(again, "").await?;
                // It checks the length again, but not the letters.
                if self.has(ChecksPuzzleOnce) && self.takes_puzzle(&"a".repeat(line.len().max(1))) {
                    self.puzzle = self.tidy(&line);
                    break;
                }
            }
            let is_confirmed = match self.style.confirming {
                Confirming::YesOrNo => {
                    self.ask(["Is that right", "Stimmt das"], "? (y/n)").await? == "y"
                }
                Confirming::Retyping => {
                    self.ask(["Type it again", "Bitte wiederholen"], "").await? == line
                }
                _ => true,
            };
            if is_confirmed {
                return Ok(());
            }
        }
    }

    fn takes_puzzle(&mut self, line: &str) -> bool {
        let is_allowed = |(at, c): (usize, char)| {
            let place = match at {
                0 => Place::Start,
                _ if at + 1 == line.len() => Place::End,
                _ => Place::Middle,
            };
            let slips = self.degrees.signs.contains(&c) && place == self.degrees.place_of_sign;
            c.is_alphabetic()
                || (c == ' ' && !self.has(RefusesPhrases))
                || (c != ' ' && self.has(TakesAnyPuzzle))
                || (self.has(LetsSignsThrough) && slips)
        };
        let is_good = line.char_indices().all(is_allowed)
            && (!line.trim().is_empty() || self.has(TakesEmptyPuzzle));
        self.puzzle = self.tidy(line);
        is_good
            && match self.style.limit {
                Limit::LettersUpTo(most) => self.puzzle.len() <= most,
                Limit::LettersFrom(least) => line.len() >= least,
                _ => true,
            }
    }

    fn tidy(&self, line: &str) -> String {
        let words = Vec::from_iter(line.split_whitespace());
        let spaces = &line[..line.len() - line.trim_start().len()];
        let puzzle = match () {
            () if self.has(FirstWordOnly) => words.first().unwrap_or(&"").to_string(),
            () if self.has(KeepsSpaces) => line.to_owned(),
            () if self.has(OnlyTrims) => line.trim().to_owned(),
            () if self.has(KeepsLeadingSpaces) => spaces.to_owned() + &words.join(" "),
            () if self.has(KeepsTrailingSpaces) => words.join(" ") + &line[line.trim_end().len()..],
            () if self.has(CullsShortRunsOnly) => {
                let too_long = " ".repeat(self.degrees.longest_run + 1);
                words.join(if line.trim().contains(&too_long) {
                    "  "
                } else {
                    " "
                })
            }
            () => words.join(" "),
        };
        if self.has(CaseMatters) || self.has(ShowsMixedCase) {
            puzzle
        } else {
            self.fold(&puzzle)
        }
    }

    fn fold(&self, text: &str) -> String {
        if self.style.small_letters {
            text.to_lowercase()
        } else {
            text.to_uppercase()
        }
    }

    async fn ask_count(&mut self) -> Flow {
        self.allowed = 6;
        let mut question = LIVES;
        while !self.has(AsksNoCount) {
            let range = if self.has_quirk(Quirk::NamesRangeOfCount) {
                ", 1 to 9 is usual"
            } else {
                ""
            };
            let line = self.ask(question, range).await?;
            if self.style.says_try_again {
                question = ONCE_MORE;
            }
            if self.takes_count(&line)? {
                break;
            }
            self.refuse().await?;
        }
        Ok(())
    }

    fn takes_count(&mut self, line: &str) -> Flow<bool> {
        let digits = match line.split_once('.') {
            Some((whole, _)) if self.has(TakesFraction) => whole,
            _ if self.has(ReadsFirstDigit) && line.parse::<u8>().is_ok() => &line[..1],
            _ => line,
        };
        self.die_if(DiesOnTextCount, digits.parse::<i64>().is_err())?;
        self.allowed = match digits.parse() {
            Ok(1) if self.has(RefusesOne) => return Ok(false),
            Ok(count @ 1..1_000) => count,
            Ok(0) if self.has(TakesZero) => 0,
            Ok(count @ -9..0) if self.has(TakesNegative) => count,
            Err(_) if self.has(TextIsSix) => 6,
            _ => return Ok(false),
        };
        Ok(match self.style.limit {
            _ if self.has(AsksNoCount) => true,
            Limit::GuessesUpTo(most) => self.allowed <= most,
            Limit::GuessForEachLetter => self.allowed >= self.puzzle.len() as i64,
            _ => true,
        })
    }
}

/// Playa's turns.
impl Program<'_> {
    async fn play(&mut self) -> Flow {
        let (mut is_changed, mut was_hit) = (true, false);
        while !self.is_won() && (self.lives != 0 || self.has(NeverLoses)) {
            if is_changed || self.style.always_shows_puzzle {
                self.show_puzzle();
            }
            let guess = self.ask_guess(was_hit).await?;
            is_changed = self.answer(&guess)?;
            was_hit = is_changed;
            self.pause(Pause::AfterGuess).await?;
        }
        let is_won = self.is_won();
        while self.has(if is_won { WinsLate } else { LosesLate })
            && self.ask_guess(false).await?.len() != 1
        {}
        self.die_if(if is_won { DiesOnWin } else { DiesOnLoss }, true)?;
        self.say(if is_won || self.style.endings_alike {
            WON
        } else {
            LOST
        });
        self.io.print(&format!("{}\n", self.puzzle));
        self.forget_guesses(is_won);
        match self.faults {
            [FloodsAtTheEnd] => Err(Status::Runaway("The program printed without end.")),
            [HangsAtTheEnd] => Err(Status::Unknown("It hangs.".to_owned())),
            _ => Ok(()),
        }
    }

    fn forget_guesses(&mut self, is_won: bool) {
        let is_kept = |&letter: &char| {
            let fault = match (self.puzzle.contains(letter), is_won) {
                (true, true) => KeepsHitsOfWin,
                (true, false) => KeepsHitsOfLoss,
                (false, true) => KeepsMissesOfWin,
                (false, false) => KeepsMissesOfLoss,
            };
            self.has(fault) || self.has(KeepsLetters)
        };
        self.tried = self.tried.iter().copied().filter(is_kept).collect();
    }

    fn is_found(&self, letter: char) -> bool {
        self.tried.iter().any(|&guess| self.matches(guess, letter))
    }

    fn matches(&self, guess: char, letter: char) -> bool {
        guess == letter || (self.has(ShowsMixedCase) && guess.eq_ignore_ascii_case(&letter))
    }

    fn is_won(&self) -> bool {
        let is_hidden = |&c: &char| {
            if c == ' ' {
                self.has(SpaceBlocksWin)
            } else {
                !self.is_found(c)
            }
        };
        let hidden = self.puzzle.chars().filter(is_hidden).count();
        let hits = self
            .tried
            .iter()
            .filter(|&&it| self.puzzle.contains(it))
            .count();
        match () {
            () if self.has(NeverWins) => false,
            () if self.has(WinsEarly) => hidden <= 1,
            () if self.has(WinsOnLastLetter) => self
                .puzzle
                .trim()
                .chars()
                .last()
                .is_none_or(|it| self.is_found(it)),
            () if self.has(WinCountsGuesses) => hits == self.puzzle.replace(' ', "").len(),
            () if self.has(WinCountsRepeats) => {
                self.counted_as_found >= self.puzzle.matches(char::is_alphabetic).count()
            }
            () => hidden == 0,
        }
    }

    async fn ask_guess(&mut self, was_hit: bool) -> Flow<String> {
        let is_told = !(self.has(TellsNoCount) || (self.has(CountOnlyOnMiss) && was_hit));
        let count = if is_told { self.count() } else { String::new() };
        if self.style.count != Count::InPrompt {
            self.io.print(&format!("{count}\n"));
        }
        while self.style.pause == Pause::BeforeGuess
            && self
                .ask(["1-Letter 2-Rules", "1-Raten 2-Regeln"], "")
                .await?
                != "1"
        {}
        let mut line = if self.style.count == Count::InPrompt {
            self.ask(LETTER, &format!(" {count}")).await?
        } else if self.has_quirk(Quirk::SellsHints) {
            self.ask(LETTER, ", or ? for a hint").await?
        } else {
            self.ask(LETTER, "").await?
        };
        if line.is_empty() && self.has(DiesOnSecondEmptyGuess) {
            self.say(REFUSAL);
            line = self.ask(["Once more", "Noch ein Versuch"], "").await?;
            self.die_if(DiesOnSecondEmptyGuess, line.is_empty())?;
        }
        self.die_if(DiesOnEmptyGuess, line.is_empty())?;
        Ok(if self.has(CaseMatters) || self.has(GuessNotFolded) {
            line
        } else {
            self.fold(&line)
        })
    }

    /// Returns whether the guess revealed anything.
    fn answer(&mut self, guess: &str) -> Flow<bool> {
        let letter = match guess.chars().next() {
            Some(c)
                if guess.len() == 1
                    && c.is_alphabetic()
                    && !self.picks_on(RefusesSomeLetters, c) =>
            {
                c
            }
            _ => {
                let costs = match guess {
                    " " => self.has(SpaceCosts),
                    "?" if self.has_quirk(Quirk::SellsHints) => true,
                    _ if guess.len() > 1 => self.has(WordsCost),
                    _ if guess.contains(&self.degrees.signs[..]) && self.has(SomeSignsCost) => true,
                    _ => self.has(SignsCost),
                };
                self.charge_if(costs);
                if !self.has(SilentRefusal) {
                    self.say(REFUSAL);
                }
                return Ok(false);
            }
        };
        let times = self
            .puzzle
            .chars()
            .filter(|&it| self.matches(letter, it))
            .count();
        self.counted_as_found += times;
        let is_remembered =
            times > 0 || !self.has(RemembersLastGuessOnly) || self.tried.last() == Some(&letter);
        if self.tried.contains(&letter) && is_remembered {
            return self.answer_repeat(times > 0).map(|()| false);
        }
        self.tried.push(letter);
        self.say(if times > 0 { HIT } else { MISS });
        if times == 0 && self.has(TellsSecret) {
            self.io.print(&format!("({})\n", self.puzzle));
        }
        let costs = self.has(HitsCost)
            || self.picks_on(SomeHitsCost, letter)
            || (self.has(FirstLetterCosts)
                && self.puzzle.starts_with(|it| self.matches(letter, it)))
            || (self.has(DoubleLetterCosts) && times > 1);
        self.lives -= i64::from(times == 0);
        self.charge_if(if times == 0 {
            self.has(MissCostsMore)
        } else {
            costs
        });
        Ok(times > 0)
    }

    fn picks_on(&self, fault: Fault, letter: char) -> bool {
        self.has(fault) && self.degrees.letters.contains(&letter.to_ascii_lowercase())
    }

    fn charge_if(&mut self, costs: bool) {
        if costs {
            // It stops at 0, where the game ends.
            self.lives -= self.degrees.cost.min(self.lives.abs());
        }
    }

    fn answer_repeat(&mut self, is_hit: bool) -> Flow {
        self.die_if(DiesOnRepeat, true)?;
        self.say(match self.has(SilentRepeat) {
            true if is_hit => HIT,
            true => MISS,
            false => REPEAT,
        });
        self.charge_if(self.has(if is_hit {
            RepeatedHitCosts
        } else {
            RepeatedMissCosts
        }));
        Ok(())
    }
}

/// Drawing.
impl Program<'_> {
    fn count(&self) -> String {
        const WORDS: [&str; 11] = [
            "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        ];
        let all = self.allowed;
        let left = if self.has(CountStuck) {
            all
        } else {
            self.lives + i64::from(self.has(CountTooHigh))
        };
        let few = left.clamp(0, 30) as usize;
        match self.style.count {
            Count::Digits => format!("{left} left"),
            Count::Words => format!("{} left", WORDS.get(few).unwrap_or(&"many")),
            Count::Fraction => format!("{left}/{all}"),
            Count::MissesMade => format!("Misses: {} of {all}", all - left),
            Count::Hearts => "♥ ".repeat(few),
            Count::InPrompt => format!("({left} {})", if left == 1 { "try" } else { "tries" }),
            Count::Picture => "o|/\\/\\=~+^"[..(all - left).clamp(0, 10) as usize].to_owned(),
            Count::Percent => format!("Health: {}%", 100 * left / all.max(1)),
        }
    }

    fn show_puzzle(&self) {
        let (blank, gap) = match self.style.blanks {
            Blanks::Dashes => ('-', ""),
            Blanks::Spaced => ('_', " "),
            Blanks::Stars => ('*', ""),
            Blanks::Squares => ('□', ""),
            Blanks::List => ('_', "', '"),
            Blanks::Boxes => ('\0', "]["),
        };
        let face = |(at, c): (usize, char)| {
            let earlier = self.puzzle[..at].matches(c).count();
            let is_skipped = (earlier > 0 && self.has(FirstOccurrenceOnly))
                || (earlier > 1 && self.has(ShowsTwoOccurrencesOnly));
            let is_shown = if c == ' ' {
                !self.has(HidesSpaces)
            } else {
                self.is_found(c) && !is_skipped
            };
            String::from(if is_shown && !self.has(NeverReveals) {
                c
            } else {
                blank
            })
        };
        let state = Vec::from_iter(self.puzzle.char_indices().map(face)).join(gap);
        let state = match self.style.blanks {
            Blanks::List => format!("['{state}']"),
            Blanks::Boxes => format!("[{state}]").replace("[ ]", "/").replace('\0', " "),
            _ if self.has_quirk(Quirk::WordToALine) => state.replace(' ', "\n"),
            _ => state,
        };
        let misses = self
            .tried
            .iter()
            .filter(|&&it| !self.puzzle.contains(it))
            .count();
        let left = || {
            String::from_iter(
                ('a'..='z').filter(|it| !self.tried.iter().any(|c| c.eq_ignore_ascii_case(it))),
            )
        };
        self.io.print(&match self.style.art {
            Art::None => format!("{state}\n"),
            Art::Gallows => format!(
                " +----+\n |   {}\n |   Word: {state}\n=========\n",
                &" O/|\\/\\"[..=misses.min(6)]
            ),
            Art::LettersTried => format!(
                "{state}\nTried already: {}\n",
                String::from_iter(&self.tried)
            ),
            Art::LettersLeft => format!("{state}\nLetters left: {}\n", left()),
        });
    }
}
