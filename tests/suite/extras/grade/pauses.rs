//! A program's pauses are skipped. One that was not would outlast the grader's timeout.

use super::{has_tool, report_on};
use crate::support::assert_contains;

#[test]
fn pythons_clocks_go_on_through_a_pause_that_is_skipped() {
    let source = b"
import time
class Game:
    wait = time.sleep
clocks = [time.time, time.monotonic, time.perf_counter, lambda: time.time_ns() / 1e9]
before = [clock() for clock in clocks]
Game().wait(6000)
print([int(clock() - then) // 600 for clock, then in zip(clocks, before)])";
    if has_tool("python3") {
        assert_contains(&report_on(&[("a.py", source)], ""), "| [10, 10, 10, 10]");
    }
}

#[test]
fn an_awaited_timeout_is_skipped_in_javascript() {
    let source = b"new Promise(go => setTimeout(go, 600000)).then(() => console.log('awake'))";
    if has_tool("node") {
        assert_contains(&report_on(&[("a.js", source)], ""), "| awake");
    }
}

#[test]
#[ignore = "Java's compiler takes seconds, so only .ci/run asks for it"]
fn a_sleep_is_skipped_in_java_but_a_students_own_method_and_words_are_left_alone() {
    let source = br#"public class A {
        void sleep(int hours) { System.out.println(hours + " Thread.sleep(1)"); }
        public static void main(String[] a) throws Exception {
            Thread.sleep(600000);
            new A().sleep(8);
        }
    }"#;
    if has_tool("javac") {
        assert_contains(&report_on(&[("A.java", source)], ""), "| 8 Thread.sleep(1)");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_sleep_is_skipped_in_c_unless_a_second_thread_may_be_timing_the_player() {
    if !super::can_confine() {
        return;
    }
    let headers = "#include <pthread.h>\n#include <stdio.h>\n#include <unistd.h>\n";
    let alone = r#"int main() { sleep(600); puts("awake"); }"#;
    let timed = r#"void *timer(void *_) { sleep(600); _exit(1); }
        int main() { pthread_t id; pthread_create(&id, 0, timer, 0); usleep(9999); puts("awake"); }"#;
    for source in [alone, timed] {
        let source = format!("{headers}{source}");
        assert_contains(&report_on(&[("a.c", source.as_bytes())], ""), "| awake");
    }
}
