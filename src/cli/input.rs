//! Reads objects from files as people have them, and remembers where each came from.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    rc::Rc,
};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde_json::value::{RawValue, to_raw_value};

use super::{Failure, yaml};
use crate::object::Object;

const EXTENSIONS: [&str; 5] = ["yaml", "yml", "json", "jsonl", "ndjson"];
const MAX_LIST_NESTING: usize = 8;

/// What is wrong, and on which line.
pub type Located = (usize, String);

#[derive(Default)]
pub struct Documents {
    pub json: Vec<Box<RawValue>>,
    origins: Vec<Origin>,
}

#[derive(Clone)]
struct Origin {
    file: Rc<str>,
    line: usize,
    /// Its position in the list that starts on that line.
    item: Option<usize>,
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

    pub fn failure(&self, at: usize, problem: &str) -> Failure {
        Failure(format!("{}: {problem}", self.place(at)))
    }

    /// Adds a document, or the items of an array or a `List`.
    fn push(&mut self, json: Box<RawValue>, origin: Origin, nesting: usize) {
        match items(&json).filter(|_| nesting < MAX_LIST_NESTING) {
            Some(items) => {
                for (n, item) in items.into_iter().enumerate() {
                    self.push(item, Origin { item: Some(n), ..origin.clone() }, nesting + 1);
                }
            }
            None if json.get() == "null" => {}
            None => {
                self.json.push(json);
                self.origins.push(origin);
            }
        }
    }
}

fn items(json: &RawValue) -> Option<Vec<Box<RawValue>>> {
    if json.get().starts_with('[') {
        return serde_json::from_str(json.get()).ok();
    }
    let list = Object::parse(json.get()).ok()?;
    let kind = list.text("kind");
    // An object of a kind such as AllowList has a name; a list has none.
    let item_kind =
        kind.strip_suffix("List").filter(|_| kind == "List" || list.name().is_empty())?;
    let items: Option<Vec<&RawValue>> = serde_json::from_str(list.raw("items")?).ok()?;
    let typed = |item: &RawValue| {
        // The items of a built-in list, as the API server sends it, carry no type.
        let lacks_type =
            !item_kind.is_empty() && Object::parse(item.get()).ok()?.raw("kind").is_none();
        let mut fields: std::collections::BTreeMap<String, &RawValue> =
            serde_json::from_str(lacks_type.then_some(item)?.get()).ok()?;
        let kind = to_raw_value(item_kind).ok()?;
        fields.extend([("kind".into(), &*kind), ("apiVersion".into(), list.decode("apiVersion")?)]);
        to_raw_value(&fields).ok()
    };
    Some(
        items
            .into_iter()
            .flatten()
            .map(|item| typed(item).unwrap_or_else(|| item.to_owned()))
            .collect(),
    )
}

pub fn names(paths: &[PathBuf]) -> String {
    Vec::from_iter(paths.iter().map(|path| name(path))).join(", ")
}

fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

pub fn read(paths: &[PathBuf]) -> Result<Documents, Failure> {
    let mut files = Vec::new();
    for path in paths {
        collect(path, &mut files).map_err(|error| Failure(format!("{}: {error}", name(path))))?;
    }
    let mut documents = Documents::default();
    for path in files {
        let file: Rc<str> = name(&path).into();
        let bytes = bytes(&path).map_err(|error| Failure(format!("{file}: {error}")))?;
        let parsed = decode(bytes).and_then(|text| parse(&text));
        for (line, json) in
            parsed.map_err(|(line, problem)| Failure(format!("{file}:{line}: {problem}")))?
        {
            documents.push(json, Origin { file: file.clone(), line, item: None }, 0);
        }
    }
    Ok(documents)
}

/// A folder stands for the manifests below it, in order. Hidden entries, links to folders and
/// kustomize's own files are passed over.
fn collect(path: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if !path.is_dir() {
        files.push(path.into());
        return Ok(());
    }
    let mut entries = fs::read_dir(path)?.collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        let is_manifest = name
            .rsplit_once('.')
            .is_some_and(|(stem, ext)| stem != "kustomization" && EXTENSIONS.contains(&ext));
        if !name.starts_with('.')
            && (entry.file_type()?.is_dir() || (is_manifest && !path.is_dir()))
        {
            collect(&path, files)?;
        }
    }
    Ok(())
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    if path != Path::new("-") {
        return fs::read(path);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map(|_| bytes)
}

/// UTF-8 or UTF-16, with or without a byte order mark, to text with plain line ends.
fn decode(bytes: Vec<u8>) -> Result<String, Located> {
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or(match bytes[..] {
        [0, _, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let (text, is_malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if is_malformed {
        let line = text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count() + 1;
        return Err((line, format!("it is not valid {}; save the file as UTF-8", encoding.name())));
    }
    // Files that were joined with `cat` keep their marks.
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace("\n\u{feff}", "\n"))
}

/// Each document with the line that it starts on.
fn parse(text: &str) -> Result<Vec<(usize, Box<RawValue>)>, Located> {
    if !text.trim_start().starts_with(['{', '[']) {
        return yaml::documents(text);
    }
    let (mut documents, mut line, mut counted) = (Vec::new(), 1, 0);
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<Box<RawValue>>();
    while let Some(next) = stream.next() {
        match next {
            Ok(json) => {
                let start = stream.byte_offset() - json.get().len();
                line += text[counted..start].matches('\n').count();
                counted = start;
                documents.push((line, json));
            }
            // YAML in flow style starts the same way. If it is neither, the error that came
            // later is from the format that the file is in.
            Err(error) => {
                return yaml::documents(text).map_err(|as_yaml| {
                    if as_yaml.0 > error.line() {
                        as_yaml
                    } else {
                        (error.line(), format!("invalid JSON: {error}"))
                    }
                });
            }
        }
    }
    Ok(documents)
}
