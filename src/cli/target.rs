//! What `tree` and `wait` are about: an aggregate, or any objects.

use std::{collections::BTreeSet, path::PathBuf};

use super::{connection, input, outcome::Failure, output, rules, selector};
use crate::{
    api::{
        self, AggregateKind, LabelSelector,
        v1alpha1::{ResourceEntry, StatusAggregateSpec},
    },
    catalog::{Ambiguous, Catalog},
    cluster::Client,
    controller::Inquiry,
    health::Type,
    object::Object,
    plan::Selector,
};

/// Each is an entry, and so takes its share of an aggregate's quota.
const MAX_OBJECTS: usize = 10_000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// An aggregate's NAME, or objects as TYPE/NAME..., TYPE NAME... or TYPE with -l
    #[arg(value_name = "NAME|TYPE/NAME", conflicts_with = "files")]
    words: Vec<String>,
    /// The objects that these manifests name: a file, a folder, or - for standard input
    #[arg(short, long = "filename", value_name = "FILE|DIR|-", num_args = 1..)]
    files: Vec<PathBuf>,
    /// Only what has these labels, such as app=web
    #[arg(short = 'l', long, value_parser = selector::parse)]
    pub selector: Option<LabelSelector>,
    /// Judge what the objects list, such as all that a Kustomization applied
    #[arg(long)]
    inventory: bool,
    #[command(flatten)]
    pub rules: rules::Args,
    #[command(flatten)]
    pub connection: connection::Args,
}

pub enum Target {
    /// Nothing was named.
    Unnamed,
    /// Its kind, if that was given, and its name.
    Aggregate(Option<AggregateKind>, String),
    Objects(Objects),
}

pub enum Objects {
    Manifests(Vec<ResourceEntry>),
    /// Each as a type and a name.
    Named(Vec<(String, String)>),
    /// Of these types, by `-l`.
    Selected(Vec<String>),
}

impl Args {
    pub fn target(&self) -> Result<Target, Failure> {
        if !self.files.is_empty() {
            return Ok(Target::Objects(Objects::Manifests(self.manifests()?)));
        }
        let bad = |problem: &str| Err(Failure(problem.into()));
        let named = match &self.words[..] {
            [] => return Ok(Target::Unnamed),
            [types] if self.selector.is_some() && !types.contains('/') => {
                return Ok(Target::Objects(Objects::Selected(
                    types.split(',').map(Into::into).collect(),
                )));
            }
            _ if self.selector.is_some() => return bad("give names or -l, and not both"),
            _ if self.connection.all_namespaces => {
                return bad("a name needs one namespace; leave out -A, or use -l");
            }
            [name] if !name.contains('/') => return self.aggregate(None, name),
            [type_, names @ ..] if self.words.iter().all(|word| !word.contains('/')) => {
                Some(names.iter().map(|name| (type_.clone(), name.clone())).collect())
            }
            words => words
                .iter()
                .map(|word| word.split_once('/').map(|(a, b)| (a.into(), b.into())))
                .collect(),
        };
        let is_whole = |all: &Vec<(String, String)>| {
            all.iter().all(|(type_, name)| {
                !type_.is_empty() && !name.is_empty() && !name.contains(['/', '%'])
            })
        };
        match named.filter(is_whole) {
            None => bad(
                "write each object as TYPE/NAME, such as deploy/web, and give the namespace with -n",
            ),
            Some(named) => match (&named[..], aggregate_kind(&named[0].0)) {
                ([(_, name)], Some(kind)) => self.aggregate(Some(kind), name),
                _ => Ok(Target::Objects(Objects::Named(named))),
            },
        }
    }

    fn aggregate(&self, kind: Option<AggregateKind>, name: &str) -> Result<Target, Failure> {
        if self.inventory {
            return Err(Failure("--inventory is for objects, such as kustomization/shop; an aggregate has its own spec".into()));
        }
        if !api::is_subdomain(name) {
            return Err(Failure(format!(
                "{name:?} is not an aggregate's name; names have lowercase letters, digits, - and ."
            )));
        }
        Ok(Target::Aggregate(kind, name.into()))
    }

    fn manifests(&self) -> Result<Vec<ResourceEntry>, Failure> {
        let documents = input::manifests(&self.files)?;
        // An object that was not read could be the one that fails.
        if let Some(problem) = documents.unreadable.first() {
            return Err(Failure(problem.clone()));
        }
        documents.passed_over_note().iter().for_each(|note| output::note(note));
        let selector = self.selector.as_ref().map(Selector::new).transpose().map_err(Failure)?;
        let (mut entries, mut seen) = (Vec::new(), BTreeSet::new());
        for (at, json) in documents.json.iter().enumerate() {
            let object = Object::parse(json.get()).unwrap_or_default();
            let type_ = Type::new(&object.text("apiVersion"), &object.text("kind"));
            let (namespace, name) = (object.namespace(), object.name());
            if type_.api_version().is_empty()
                || !type_.is_well_formed()
                || name.is_empty()
                || name.contains(['/', '%'])
            {
                return Err(documents.failure(
                    at,
                    "an object to look for needs apiVersion, kind and metadata.name",
                ));
            }
            if !namespace.is_empty() && !api::is_word(&namespace) {
                return Err(
                    documents.failure(at, &format!("{namespace:?} is not a namespace's name"))
                );
            }
            if selector.as_ref().is_none_or(|selector| selector.matches(&object))
                && seen.insert((type_.clone(), namespace.to_string(), name.to_string()))
            {
                entries.push(naming(&type_, &namespace, &name));
            }
        }
        let files = input::names(&self.files);
        match entries.len() {
            // An empty pipe is usually a failed command before it, and must not pass a gate.
            0 => Err(Failure(format!(
                "{files}: there are no objects{}",
                if selector.is_some() { " with those labels" } else { "" }
            ))),
            1..=MAX_OBJECTS => Ok(entries),
            _ => Err(Failure(format!(
                "{files}: the limit is {MAX_OBJECTS} objects; select them with -l"
            ))),
        }
    }

    pub async fn inquiry(
        &self,
        objects: Objects,
        client: &Client,
        catalog: &Catalog,
    ) -> Result<Inquiry, Failure> {
        let mut resources = match objects {
            Objects::Manifests(entries) => entries,
            Objects::Named(named) => {
                let entry =
                    |(word, name): &(String, String)| Ok(naming(resolve(word, catalog)?, "", name));
                named.iter().map(entry).collect::<Result<_, Failure>>()?
            }
            Objects::Selected(kinds) => {
                let is_known =
                    |word: &&String| catalog.resolve(word).is_ok_and(|found| !found.is_empty());
                kinds
                    .iter()
                    .filter(|word| !is_known(word))
                    .try_for_each(|word| resolve(word, catalog).map(drop))?;
                let namespace = self.connection.scope(client);
                vec![ResourceEntry {
                    kinds,
                    namespace,
                    selector: self.selector.clone(),
                    ..ResourceEntry::default()
                }]
            }
        };
        let rulebook = self.rules.in_cluster(client).await?;
        let type_of = |entry: &ResourceEntry| Type::new(&entry.api_version, &entry.kind);
        let lists = |entry: &ResourceEntry| rulebook.lister(&type_of(entry), None).is_specific();
        let is_any_specific = self.inventory && resources.iter().any(lists);
        for entry in &mut resources {
            let type_ = type_of(entry);
            if let Some(meant) = type_.miscasing_of(catalog.kinds().map(|kind| kind.preferred())) {
                return Err(Failure(meant));
            }
            if entry.name.is_some() && entry.namespace.is_none() {
                entry.namespace = Some(client.namespace().into());
            }
            // The source beside a Kustomization lists nothing, and is judged itself.
            let may_list = entry.kind.is_empty() || !(type_.is_built_in() || is_any_specific);
            entry.inventory = self.inventory && (may_list || lists(entry));
        }
        Ok(Inquiry { spec: StatusAggregateSpec { resources, ..Default::default() }, rulebook })
    }
}

pub fn naming(type_: &Type, namespace: &str, name: &str) -> ResourceEntry {
    ResourceEntry {
        api_version: type_.api_version().into(),
        kind: type_.kind().into(),
        namespace: (!namespace.is_empty()).then(|| namespace.into()),
        name: Some(name.into()),
        ..ResourceEntry::default()
    }
}

fn resolve<'a>(word: &str, catalog: &'a Catalog) -> Result<&'a Type, Failure> {
    let found = catalog.by_name(word).map_err(|Ambiguous(meanings)| {
        Failure(format!("{word} is ambiguous; write {}", meanings.join(" or ")))
    })?;
    let missing = || Failure(format!("the cluster has no kind {word}; {}", catalog.advice(word)));
    Ok(found.ok_or_else(missing)?.1)
}

fn aggregate_kind(word: &str) -> Option<AggregateKind> {
    let word = word.split('.').next().unwrap_or_default();
    let spells = |kind: &AggregateKind| {
        word == kind.short_name()
            || word.strip_suffix('s').unwrap_or(word).eq_ignore_ascii_case(kind.name())
    };
    [AggregateKind::Namespaced, AggregateKind::Cluster].into_iter().find(spells)
}
