//! Keeping a program from all that is not its own: by Landlock and seccomp on Linux,
//! and by `sandbox-exec` on macOS.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

/// The system's programs and libraries. Without /proc, other processes are out of sight.
const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /etc /dev/random /dev/urandom \
    /nix/store /snap /home/linuxbrew/.linuxbrew /opt/homebrew /opt/local \
    /System/Library /System/Volumes/Preboot /Applications/Xcode.app /Library/Apple \
    /Library/Developer /Library/Frameworks /Library/Java /var/select /var/db/timezone";
/// To a program, /dev/tty is its own terminal.
const DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/tty"];

/// What a program may do, besides using the system's programs.
#[derive(Clone, Default)]
pub struct Rights {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
    /// Whether the system's calls to sleep are to return at once. Only Linux can do that.
    pub skips_sleeps: bool,
}

impl Rights {
    fn all_readable(&self) -> impl Iterator<Item = PathBuf> {
        let system = SYSTEM.split_whitespace().map(PathBuf::from);
        system.chain(self.readable.clone())
    }

    fn all_writable(&self) -> impl Iterator<Item = PathBuf> {
        let devices = DEVICES.into_iter().map(PathBuf::from);
        devices.chain(self.writable.clone())
    }

    /// Has `spawn` start a shell that has only these rights. A thread can give up its
    /// own rights, and a child inherits the loss. So a thread is made for the purpose.
    #[cfg(target_os = "linux")]
    pub fn start_shell<T: Send>(
        &self,
        spawn: impl FnOnce(Command) -> Result<T> + Send,
    ) -> Result<T> {
        use landlock::{ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr};
        use landlock::{RulesetStatus, Scope, path_beneath_rules};

        // An older kernel enforces as much of this as it knows.
        let reading = AccessFs::from_read(ABI::V6);
        let everything = AccessFs::from_all(ABI::V6);
        let rules = Ruleset::default()
            .handle_access(everything)?
            .scope(Scope::Signal)?
            .create()?
            .add_rules(path_beneath_rules(self.all_readable(), reading))?
            .add_rules(path_beneath_rules(self.all_writable(), everything))?;
        let confined = || {
            let is_enforced = rules.restrict_self()?.ruleset != RulesetStatus::NotEnforced;
            anyhow::ensure!(is_enforced, "its kernel has no Landlock");
            super::system_calls::restrict(self.skips_sleeps)?;
            spawn(Command::new("/bin/sh"))
        };
        std::thread::scope(|scope| scope.spawn(confined).join().expect("it does not panic"))
    }

    /// The paths are passed as parameters, so that no name is read as a part of the profile.
    #[cfg(not(target_os = "linux"))]
    pub fn start_shell<T>(&self, spawn: impl FnOnce(Command) -> Result<T>) -> Result<T> {
        let readable = self.all_readable().chain(chosen_xcode());
        let to_read = readable.map(|path| (path, "file-read*"));
        let writable = self.all_writable();
        let to_write = writable.map(|path| (path, "file-read* file-write* file-ioctl"));

        let mut profile = String::from(include_str!("confine/macos.sb"));
        let mut command = Command::new("/usr/bin/sandbox-exec");
        for (number, (path, operations)) in to_read.chain(to_write).enumerate() {
            if let Ok(path) = path.canonicalize() {
                command.args(["-D", &format!("P{number}={}", path.display())]);
                profile += &format!(r#"(allow {operations} (subpath (param "P{number}")))"#);
            }
        }
        command.args(["-p", &profile, "/bin/sh"]);
        spawn(command)
    }
}

/// The Xcode that `xcode-select` has chosen, which may have a name such as `Xcode-beta.app`.
#[cfg(not(target_os = "linux"))]
fn chosen_xcode() -> Option<PathBuf> {
    let tools = std::fs::canonicalize("/var/db/xcode_select_link").ok()?;
    let mut folders = tools.ancestors();
    let bundle = folders.find(|folder| folder.extension().is_some_and(|ending| ending == "app"))?;
    Some(bundle.to_owned())
}
