//! Which of the user's variables a source file's tools and its program get.
//!
//! The name alone decides. Any other variable could change the verdict, or hold a secret that a
//! student's program must not see. `docs/judge.md` states the rule.

use std::env;
use std::ffi::{OsStr, OsString};

/// In these lists, a `*` at one end of a name stands for any text.
const PLACES: &str = "*PATH *HOME *ROOT *DIR *DIRS *PREFIX *VERSION *TOOLCHAIN";

/// Compilers and version managers also use these names for a place.
const TOOLS: &str = "CC CXX AR RUSTC INCLUDE LIB *_LINKER *_INCLUDE *_LIB *_BIN *_EXE \
    *_CONFIG_FILE VIRTUAL_ENV PYENV PYTHONUSERBASE NVM_INC NVM_SYMLINK HOMEBREW_CELLAR \
    HOMEBREW_REPOSITORY NIX_CC NIX_LD";

const WINDOWS: &str = "PATHEXT COMSPEC SYSTEMDRIVE HOMEDRIVE USERPROFILE ALLUSERSPROFILE APPDATA \
    LOCALAPPDATA PROGRAMDATA PROGRAMFILES* PROGRAMW6432 COMMONPROGRAM*";

/// Proxies, registries and certificates. These may hold a password, so only cargo gets them.
const NETWORK: &str = "*_PROXY CARGO_HTTP_* CARGO_NET_* CARGO_REGISTRY_* CARGO_REGISTRIES_* \
    CARGO_SOURCE_* HTTP_TIMEOUT SSL_CERT_FILE CURL_CA_BUNDLE GIT_SSL_* GIT_SSH* GIT_CONFIG_* \
    GIT_ASKPASS SSH_AUTH_SOCK RUSTUP_DIST_SERVER";

/// The variables that say where a tool or a library is.
pub fn locations() -> Vec<(OsString, OsString)> {
    let is_a_location =
        |name: &OsStr| [PLACES, TOOLS, WINDOWS].iter().any(|list| is_listed(name, list));
    env::vars_os().filter(|(name, _)| is_a_location(name)).collect()
}

/// The variables that cargo needs for a download.
pub fn network_settings() -> Vec<(OsString, OsString)> {
    env::vars_os().filter(|(name, _)| is_listed(name, NETWORK)).collect()
}

fn is_listed(name: &OsStr, list: &str) -> bool {
    let name = name.to_string_lossy().to_uppercase();
    list.split_whitespace().any(|pattern| {
        if let Some(end) = pattern.strip_prefix('*') {
            name.ends_with(end)
        } else if let Some(start) = pattern.strip_suffix('*') {
            name.starts_with(start)
        } else {
            name == pattern
        }
    })
}
