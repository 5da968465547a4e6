//! Which of the user's variables a source file's tools and its program get.
//!
//! The name alone decides. Any other variable could change the verdict, or hold a secret that a
//! student's program must not see. `docs/judge-reference.md` states the rule.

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

/// These say where to write. A tool would then leave a student's program outside our private folder.
const OUTPUTS: &str = "*CACHE_DIR PYTHONPYCACHEPREFIX CARGO_BUILD_* CARGO_TARGET_DIR";

/// These say which registry a crate is from, so cargo needs them even without the network.
const REGISTRIES: &str = "CARGO_REGISTRY_* CARGO_REGISTRIES_* CARGO_SOURCE_*";

/// Proxies and certificates. These may hold a password, so only cargo's download gets them.
const NETWORK: &str = "*_PROXY CARGO_HTTP_* CARGO_NET_* HTTP_TIMEOUT SSL_CERT_FILE CURL_CA_BUNDLE \
    GIT_SSL_* GIT_SSH* GIT_CONFIG_* GIT_ASKPASS SSH_AUTH_SOCK RUSTUP_DIST_SERVER";

/// The variables that say where a tool or a library is.
pub fn locations() -> Vec<(OsString, OsString)> {
    let mut variables = listed_in(&[PLACES, TOOLS, WINDOWS]);
    variables.retain(|(name, _)| !is_listed(name, OUTPUTS));
    variables
}

pub fn registry_settings() -> Vec<(OsString, OsString)> {
    listed_in(&[REGISTRIES])
}

pub fn network_settings() -> Vec<(OsString, OsString)> {
    listed_in(&[NETWORK])
}

fn listed_in(lists: &[&str]) -> Vec<(OsString, OsString)> {
    env::vars_os().filter(|(name, _)| lists.iter().any(|list| is_listed(name, list))).collect()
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
