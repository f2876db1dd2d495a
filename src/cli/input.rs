//! Reads objects from files as people have them, and remembers where each came from.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    rc::Rc,
};

use anyhow::{Result, anyhow, bail};
use fieldwork::Fieldwork;
use serde_json::value::{RawValue, to_raw_value};

use super::parse::{self, Fault};
use crate::object::Object;

const EXTENSIONS: [&str; 5] = ["yaml", "yml", "json", "jsonl", "ndjson"];
const MAX_LIST_NESTING: usize = 8;
/// What YAML aliases may add to all files together.
const MAX_EXPANSION: usize = 16 << 20;
/// What an object takes beside its text, which counts against that.
const OBJECT_BYTES: usize = 200;

#[derive(Default, Fieldwork)]
pub struct Documents {
    #[field(get)]
    json: Vec<Box<RawValue>>,
    origins: Vec<Origin>,
    /// What is wrong with each file of a folder that could not be read.
    #[field(get)]
    unreadable: Vec<String>,
    passed_over: usize,
    expanded: usize,
}

#[derive(Clone)]
struct Origin {
    file: Rc<str>,
    line: usize,
    /// Its position in the list that starts on that line.
    item: Option<usize>,
    /// Whether it was found in a folder of manifests, and not named.
    is_from_folder: bool,
}

impl Documents {
    pub fn file(&self, at: usize) -> &str {
        &self.origins[at].file
    }

    /// Where the document that holds an object starts.
    pub fn document(&self, at: usize) -> String {
        format!("{}:{}", self.file(at), self.origins[at].line)
    }

    pub fn place(&self, at: usize) -> String {
        let item = self.origins[at].item.map(|n| format!(": item {}", n + 1));
        self.document(at) + &item.unwrap_or_default()
    }

    pub fn failure(&self, at: usize, problem: &str) -> anyhow::Error {
        anyhow!("{}: {problem}", self.place(at))
    }

    pub fn is_from_folder(&self, at: usize) -> bool {
        self.origins[at].is_from_folder
    }

    /// Takes out an object that cannot be used, as if its file could not be read.
    pub fn set_aside(&mut self, at: usize, problem: &str) {
        self.unreadable.push(self.failure(at, problem).to_string());
        self.json.remove(at);
        self.origins.remove(at);
    }

    pub fn passed_over_note(&self) -> Option<String> {
        match self.passed_over {
            0 => None,
            1 => Some("passed over 1 file that is not a manifest".into()),
            count => Some(format!("passed over {count} files that are not manifests")),
        }
    }

    fn is_full(&self) -> bool {
        self.expanded > MAX_EXPANSION
    }

    fn add_file(&mut self, path: &Path, is_from_folder: bool) -> Result<(), String> {
        let file: Rc<str> = name(path).into();
        let bytes = bytes(path).map_err(|error| format!("{file}: {error}"))?;
        let parsed =
            parse::documents(&bytes).map_err(|Fault { line, problem, is_too_large }| {
                // Each further file of that sort would take as long.
                self.expanded += if is_too_large { MAX_EXPANSION + 1 } else { 0 };
                format!("{file}:{line}: {problem}")
            })?;
        let parsed_bytes = parsed.iter().map(|(_, json)| json.get().len()).sum();
        let (mut outcome, before) = (Ok(()), self.json.len());
        for (line, json) in parsed {
            let pushed =
                self.push(json, Origin { file: file.clone(), line, item: None, is_from_folder }, 0);
            outcome = outcome.and(pushed.map_err(|problem| format!("{file}:{line}: {problem}")));
        }
        let held: usize =
            self.json[before..].iter().map(|json| json.get().len() + OBJECT_BYTES).sum();
        self.expanded += held.max(parsed_bytes).saturating_sub(10 * bytes.len());
        if self.is_full() {
            return Err(format!(
                "{file}: the aliases of these files expand to over {} MiB; give fewer at once",
                MAX_EXPANSION >> 20
            ));
        }
        outcome
    }

    /// Adds a document, or the items of an array or a `List`.
    fn push(&mut self, json: Box<RawValue>, origin: Origin, nesting: usize) -> Result<(), String> {
        match items(&json) {
            Some(_) if nesting == MAX_LIST_NESTING => Err(format!(
                "lists are nested over {MAX_LIST_NESTING} deep; put the objects in one"
            )),
            Some(items) => {
                // The items after a bad one are still added.
                let mut outcome = Ok(());
                for (n, item) in items.into_iter().enumerate() {
                    let origin = Origin { item: Some(n), ..origin.clone() };
                    outcome = outcome.and(self.push(item, origin, nesting + 1));
                }
                outcome
            }
            None if Object::parse(json.get())
                .is_ok_and(|list| list.text("kind") == "List" && list.raw("items").is_some()) =>
            {
                Err("the items of a List must be a list".into())
            }
            None if json.get() == "null" || (origin.is_from_folder && !is_manifest(&json)?) => {
                Ok(())
            }
            None => {
                self.json.push(json);
                self.origins.push(origin);
                Ok(())
            }
        }
    }
}

/// A chart has an `apiVersion` too, and some values a `kind`. Beside a name or items, or with the
/// other in the wrong case, it is a manifest that has gone wrong.
fn is_manifest(json: &RawValue) -> Result<bool, String> {
    let Ok(fields) = serde_json::from_str::<BTreeMap<String, &RawValue>>(json.get()) else {
        return Ok(false);
    };
    let is_text = |value: &&RawValue| value.get().starts_with('"') && value.get().len() > 2;
    let object = Object::parse(json.get());
    if ["apiVersion", "kind"].iter().all(|key| fields.get(*key).is_some_and(is_text)) {
        return object.map(|_| true).map_err(|_| "an object's metadata must be a map".into());
    }
    let is_of_type =
        |key: &&String| ["apiVersion", "kind"].iter().any(|own| key.eq_ignore_ascii_case(own));
    let is_named = object.is_ok_and(|object| !object.name().is_empty());
    let holds_objects =
        fields.get("items").is_some_and(|items| items.get().contains("\"apiVersion\""));
    match fields.keys().filter(is_of_type).count() + usize::from(is_named) {
        ..2 if !holds_objects => Ok(false),
        _ => Err("an object needs apiVersion and kind, as strings".into()),
    }
}

fn items(json: &RawValue) -> Option<Vec<Box<RawValue>>> {
    if json.get().starts_with('[') {
        return serde_json::from_str(json.get()).ok();
    }
    let list = Object::parse(json.get()).ok()?;
    let kind = list.text("kind");
    // An object of a kind such as AllowList has a name; a list has none.
    let stem = kind.len().saturating_sub("List".len());
    let is_list = kind.get(stem..).is_some_and(|end| end.eq_ignore_ascii_case("List"));
    let item_kind = (is_list && (stem == 0 || list.name().is_empty())).then(|| &kind[..stem])?;
    let items: Option<Vec<&RawValue>> = serde_json::from_str(list.raw("items")?).ok()?;
    let typed = |item: &RawValue| {
        // The items of a built-in list, as the API server sends it, carry no type.
        let lacks_type =
            !item_kind.is_empty() && Object::parse(item.get()).ok()?.raw("kind").is_none();
        let mut fields: BTreeMap<String, &RawValue> =
            serde_json::from_str(lacks_type.then_some(item)?.get()).ok()?;
        let kind = to_raw_value(item_kind).ok()?;
        fields.extend([("kind".into(), &*kind), ("apiVersion".into(), list.decode("apiVersion")?)]);
        to_raw_value(&fields).ok()
    };
    let items = items.into_iter().flatten();
    Some(items.map(|item| typed(item).unwrap_or_else(|| item.to_owned())).collect())
}

pub fn names(paths: &[PathBuf]) -> String {
    Vec::from_iter(paths.iter().map(|path| name(path))).join(", ")
}

fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// Every document of every file.
pub fn read(paths: &[PathBuf]) -> Result<Documents> {
    read_all(paths, false)
}

/// As [`read`], but in a folder, what is no manifest is counted and what cannot be read is noted.
pub fn manifests(paths: &[PathBuf]) -> Result<Documents> {
    read_all(paths, true)
}

fn read_all(paths: &[PathBuf], is_lenient: bool) -> Result<Documents> {
    let mut documents = Documents::default();
    for path in paths {
        if !path.is_dir() {
            documents.add_file(path, false).map_err(anyhow::Error::msg)?;
            continue;
        }
        let mut files = Vec::new();
        collect(path, &mut files).map_err(|error| anyhow!("{}: {error}", name(path)))?;
        for file in files {
            let before = documents.json.len();
            let outcome =
                if may_be_manifest(&file) { documents.add_file(&file, is_lenient) } else { Ok(()) };
            match outcome {
                Ok(()) => documents.passed_over += usize::from(documents.json.len() == before),
                Err(problem) if is_lenient && !documents.is_full() => {
                    documents.unreadable.push(problem)
                }
                Err(problem) => bail!(problem),
            }
        }
    }
    Ok(documents)
}

/// The files below a folder, in order, but for hidden entries and links to folders.
fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in
        entries.iter().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
    {
        if entry.file_type()?.is_dir() {
            collect(&entry.path(), files)?;
        } else if entry.path().is_file() || !entry.path().exists() {
            files.push(entry.path());
        }
    }
    Ok(())
}

/// Kustomize's own files have a kind, and are never applied.
fn may_be_manifest(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.rsplit_once('.')
        .is_some_and(|(stem, extension)| stem != "kustomization" && EXTENSIONS.contains(&extension))
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    if path != Path::new("-") {
        return fs::read(path);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map(|_| bytes)
}
