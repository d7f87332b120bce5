//! Finds the problem crates.

pub mod cargo;
mod problem;

pub use problem::Problem;

use crate::error::{cannot, Error, Result};
use crate::files::{real_path, Scratch};
use cargo::Package;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone)]
pub struct Workspace {
    root: PathBuf,
    pub packages: Arc<[Package]>,
}

/// A crate whose program and judge keys have not been checked yet, unlike a `Problem`'s.
pub struct Member {
    pub workspace: Workspace,
    pub package: Package,
}

impl Workspace {
    pub fn current() -> Result<Self> {
        let current = std::env::current_dir().map_err(cannot("find", Path::new(".")))?;
        match current.ancestors().find(|folder| folder.join("Cargo.toml").is_file()) {
            Some(folder) => Self::around(folder),
            None => Err(Error::WrongCall("run this inside a Cargo workspace".into())),
        }
    }

    /// The current workspace. What interrupted commands have left in it is removed.
    pub fn for_command() -> Result<Self> {
        let workspace = Self::current()?;
        Scratch::remove_abandoned(&workspace.scratch_parent());
        Ok(workspace)
    }

    pub fn around(folder: &Path) -> Result<Self> {
        let (root, packages) = cargo::members(&folder.join("Cargo.toml"))?;
        Ok(Workspace { root, packages: packages.into() })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Where results go. Their paths are public, so `CARGO_TARGET_DIR` does not move them.
    pub fn target(&self) -> PathBuf {
        self.root.join("target")
    }

    pub fn scratch(&self) -> Result<Arc<Scratch>> {
        Scratch::inside(&self.scratch_parent()).map(Arc::new)
    }

    fn scratch_parent(&self) -> PathBuf {
        self.target().join("tmp")
    }

    pub fn problem(&self, name: &OsStr) -> Result<Problem> {
        Problem::new(self.member(name)?)
    }

    /// The problem of the crate that the current folder is in.
    pub fn problem_here(&self) -> Result<Problem> {
        match self.member_around(Path::new(".")) {
            Some(member) => Problem::new(member),
            None => Err(Error::WrongCall(format!(
                "CRATE is missing: go into a problem's folder, or name one of: {}",
                list_names(self.members())
            ))),
        }
    }

    /// The innermost crate that this folder is in.
    fn member_around(&self, folder: &Path) -> Option<Member> {
        if !folder.is_dir() {
            return None;
        }
        let folder = real_path(folder);
        let around = self.members().filter(|it| folder.starts_with(real_path(it.package.folder())));
        around.max_by_key(|member| member.package.folder().components().count())
    }

    /// The members that have a program, apart from `scripts` itself.
    pub fn members(&self) -> impl Iterator<Item = Member> + '_ {
        self.packages
            .iter()
            .filter(|package| package.name() != env!("CARGO_PKG_NAME"))
            .filter(|package| package.targets(&["bin"]).count() > 0)
            .map(|package| Member { workspace: self.clone(), package: package.clone() })
    }

    /// The crate that a command line means: by its name, its folder or its problem's number.
    pub fn member(&self, name: &OsStr) -> Result<Member> {
        if let Some(member) = self.members().find(|member| name == member.package.name()) {
            return Ok(member);
        }
        if Path::new(name).join("Cargo.toml").is_file() {
            return self.in_folder(Path::new(name));
        }
        let has_number =
            |member: &Member| !name.is_empty() && name == member.package.judge_key("number").text();
        let mut numbered: Vec<Member> = self.members().filter(has_number).collect();
        match numbered.len() {
            1 => Ok(numbered.remove(0)),
            0 => self.member_around(name.as_ref()).ok_or_else(|| {
                Error::WrongCall(format!(
                    "{name:?} is neither a crate's folder, a problem's number nor one of: {}",
                    list_names(self.members())
                ))
            }),
            _ => Err(Error::WrongCall(format!(
                "{name:?} is the number of each of: {}",
                list_names(numbered)
            ))),
        }
    }

    /// The package in a folder, which may belong to another workspace.
    pub fn in_folder(&self, folder: &Path) -> Result<Member> {
        let folder = real_path(folder);
        let find = |workspace: &Workspace| {
            let mut packages = workspace.packages.iter();
            let package = packages.find(|package| real_path(package.folder()) == folder)?;
            Some(Member { workspace: workspace.clone(), package: package.clone() })
        };
        match find(self) {
            Some(member) => Ok(member),
            None => find(&Self::around(&folder)?).ok_or_else(|| no_program(&folder)),
        }
    }
}

fn list_names(members: impl IntoIterator<Item = Member>) -> String {
    let names: Vec<String> =
        members.into_iter().map(|member| member.package.name().into()).collect();
    names.join(", ")
}

fn no_program(folder: &Path) -> Error {
    Error::WrongCall(format!("{} is not a crate with a src/main.rs", folder.display()))
}
