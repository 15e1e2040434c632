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
    /// A linker must be able to make its output runnable.
    pub is_build: bool,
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
        let (read, all) = (AccessFs::from_read(ABI::V6), AccessFs::from_all(ABI::V6));
        let rules = Ruleset::default()
            .handle_access(all)?
            .scope(Scope::Signal)?
            .create()?
            .add_rules(path_beneath_rules(self.all_readable(), read))?
            .add_rules(path_beneath_rules(self.all_writable(), all))?;
        let confined = || {
            let is_enforced = rules.restrict_self()?.ruleset != RulesetStatus::NotEnforced;
            anyhow::ensure!(is_enforced, "its kernel has no Landlock");
            super::system_calls::restrict(self.is_build, self.skips_sleeps)?;
            spawn(Command::new("/bin/sh"))
        };
        std::thread::scope(|scope| scope.spawn(confined).join().expect("it does not panic"))
    }

    /// The paths are passed as parameters, so that no name is read as a part of the profile.
    #[cfg(not(target_os = "linux"))]
    pub fn start_shell<T>(&self, spawn: impl FnOnce(Command) -> Result<T>) -> Result<T> {
        let mut profile = String::from(
            r#"(version 1) (deny default)
            (allow process-exec process-fork sysctl-read file-read-metadata)
            (allow signal process-info* (target same-sandbox))
            (allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
            (allow file-read* (literal "/"))"#,
        );
        let read = self.all_readable().map(|path| (path, ""));
        let write = self.all_writable().map(|it| (it, "file-write* file-ioctl"));
        let mut command = Command::new("/usr/bin/sandbox-exec");
        for (number, (path, more)) in read.chain(write).enumerate() {
            if let Ok(path) = path.canonicalize() {
                command.args(["-D", &format!("P{number}={}", path.display())]);
                profile += &format!(r#"(allow file-read* {more} (subpath (param "P{number}")))"#);
            }
        }
        command.args(["-p", &profile, "/bin/sh"]);
        spawn(command)
    }
}
