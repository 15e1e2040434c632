//! The judge against generated students, which live in memory and whose faults are known.

mod faults;
mod memory;
mod oracle;
mod proof;
mod reports;
mod student;
mod style;
mod verdicts;

use rand::SeedableRng;

use super::marking::mark;
use super::playbook::Instructions;
use super::report::{Report, Verdict};
use crate::extras::chance::Rng;
use crate::extras::grade::parallel::side_by_side;
use faults::{Degrees, Fault};
use memory::HomeworkInMemory;
use student::Homework;
use style::Habits;

fn generated(seed: u64) -> Homework {
    let mut rng = Rng::seed_from_u64(seed);
    let style = Habits::random(&mut rng);
    let how_many = [0, 1, 1, 2, 2, 3, 4, 6, 8][seed as usize % 9];
    Homework {
        style,
        faults: faults::random(&mut rng, how_many),
        degrees: Degrees::random(&mut rng),
    }
}

/// In the plainest style.
fn with_faults(faults: &[Fault]) -> Homework {
    Homework {
        style: Habits::default(),
        faults: faults.to_vec(),
        degrees: Degrees {
            cost: 1,
            ..Degrees::random(&mut Rng::seed_from_u64(0))
        },
    }
}

fn grade(homework: &Homework) -> Report {
    grade_with_luck(homework, 0)
}

/// `luck` decides the program's random words, and sets its clock.
fn grade_with_luck(homework: &Homework, luck: u64) -> Report {
    let program = HomeworkInMemory::new(homework, luck);
    mark(&program, &Instructions::default(), &|| {})
}

/// Every verdict but PASS, as in "FAIL repeat-free".
fn findings(report: &Report) -> Vec<String> {
    let mut findings = Vec::new();
    for ruling in &report.marks {
        match ruling.verdict {
            Verdict::Pass => {}
            Verdict::Fail => findings.push(format!("FAIL {}", ruling.rule)),
            Verdict::Check => findings.push(format!("CHECK {}", ruling.rule)),
        }
    }
    findings
}

/// Does `job` for each seed, on two threads.
fn for_seeds<T: Send>(count: u64, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let halves = side_by_side(&[0..count / 2, count / 2..count], |seeds| {
        seeds.clone().map(&job).collect::<Vec<T>>()
    });
    halves.into_iter().flatten().collect()
}
