//! The source keeps to the rules in docs/architecture.md.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use regex_lite::Regex;

use crate::helpers::*;

type Module = Vec<String>;

/// The code of each module under a folder, without its comments and inline tests.
fn read_modules(folder: &Path, parent: &[String], all: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = if name == "mod" { parent.into() } else { [parent, &[name.into()]].concat() };
        if path.is_dir() {
            read_modules(&path, &module, all);
        } else if !["lib", "main", "planted"].contains(&name) {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.split_inclusive('\n').take_while(|line| *line != "mod tests {\n");
            all.insert(module, lines.filter(|line| !line.trim().starts_with("//")).collect());
        }
    }
}

fn modules() -> BTreeMap<Module, String> {
    let mut all = BTreeMap::new();
    read_modules(&repository("src"), &[], &mut all);
    all
}

/// Every path that begins with `crate` or `super`, with those in braces spelt out.
fn paths(code: &str) -> Vec<Module> {
    let starts = ["crate::", "super::"].into_iter().flat_map(|root| code.match_indices(root));
    let mut found = Vec::new();
    for (start, _) in starts.filter(|(start, _)| !code[..*start].ends_with("::")) {
        let (mut path, mut stems) = (String::new(), Vec::new());
        for c in code[start..].chars() {
            match (c, stems.last()) {
                ('{', _) if path.ends_with("::") => stems.push(path.clone()),
                (c, _) if c.is_alphanumeric() || "_:".contains(c) => path.push(c),
                (_, None) => break,
                (',', Some(stem)) => found.push(std::mem::replace(&mut path, stem.clone())),
                ('}', _) => _ = stems.pop(),
                _ => {}
            }
        }
        found.push(path);
    }
    found.retain(|path| !path.ends_with("::"));
    found.iter().map(|path| path.split("::").map(String::from).collect()).collect()
}

/// The modules that each one imports. A folder's `mod.rs` counts as importing all its files.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let modules = modules();
    let resolve = |from: &Module, path: Module| {
        let up = path.iter().take_while(|segment| *segment == "super").count();
        let whole = [if up > 0 { &from[..from.len() - up] } else { &[] }, &path[up.max(1)..]];
        let whole = whole.concat();
        (1..=whole.len()).rev().map(|end| whole[..end].to_vec()).find(|m| modules.contains_key(m))
    };
    let of = |(module, code): (&Module, &String)| {
        let is_child =
            |other: &&Module| other.starts_with(module) && !other.ends_with(&["tests".into()]);
        let named = paths(code).into_iter().filter_map(|path| resolve(module, path));
        let all = named.chain(modules.keys().filter(is_child).cloned());
        (module.clone(), all.filter(|other| other != module).collect())
    };
    modules.iter().map(of).collect()
}

#[test]
fn paths_are_spelt_out() {
    let found = paths("use crate::{a::{b, c,}, d}; super::super::e::f(g, h)");
    let found = Vec::from_iter(found.iter().map(|path| path.join("::")));
    assert_eq!(found, ["crate::a::b", "crate::a::c", "crate::d", "super::super::e::f"]);
}

#[test]
fn each_module_uses_only_those_in_its_row() {
    let page = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let rows = page.lines().skip_while(|line| !line.starts_with("| Module |")).skip(2);
    let mut allowed = BTreeMap::new();
    for row in rows.take_while(|line| line.starts_with('|')) {
        let names = |column| row.split('|').nth(column).unwrap().split('`').skip(1).step_by(2);
        assert!(names(3).all(|used| allowed.contains_key(used)), "{row} uses a later row");
        allowed.insert(names(1).next().unwrap(), Vec::from_iter(names(3).chain(names(1))));
    }
    for (module, imported) in imports() {
        for other in imported {
            assert!(allowed[&*module[0]].contains(&&*other[0]), "{module:?} may not use {other:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    assert!(left.len() > 100, "the source was not read");
    loop {
        let before = left.clone();
        left.retain(|module, imported| {
            imported.iter().any(|other| before.contains_key(other))
                && before.values().any(|imported| imported.contains(module))
        });
        if left.len() == before.len() {
            break;
        }
    }
    assert!(left.is_empty(), "these are in or between circles: {:?}", left.keys());
}

#[test]
fn no_two_owners_of_state_call_each_other() {
    let owners = ["informers", "related", "aggregate"];
    let rank = |module: &Module| {
        owners.iter().position(|o| module.get(..2) == Some(&["engine".into(), o.to_string()]))
    };
    let mut calls = BTreeSet::new();
    for (module, imported) in imports() {
        calls.extend(imported.iter().filter_map(|other| rank(&module).zip(rank(other))));
    }
    calls.retain(|(from, to)| from != to);
    assert_eq!(Vec::from_iter(calls), [(1, 0), (2, 0), (2, 1)], "by position in {owners:?}");
}

#[test]
fn a_types_methods_are_in_its_own_file_and_its_state_is_private() {
    let block = Regex::new(r"(?ms)^impl(?:<[^{]*?>)? (\w+)(?:<[\w', ]*>)? \{\n(.*?)^\}").unwrap();
    let changes = Regex::new(r"&('\w+ )?mut self").unwrap();
    let mut count = 0;
    for (module, code) in modules().iter().filter(|(module, _)| module[0] != "simulation") {
        for (_, [name, methods]) in block.captures_iter(code).map(|found| found.extract()) {
            let item = format!(
                r"(?ms)^\n((?:[^\n]+\n)*?)(?:pub\S* )?(?:struct|enum|type) {name}\b(?:[^{{;]*;|.*?^\}})"
            );
            let item = Regex::new(&item).unwrap().captures(code);
            let (item, [attributes]) =
                item.unwrap_or_else(|| panic!("{name} is not of {module:?}")).extract();
            let has_state = changes.is_match(methods) || item.contains("Cell<");
            let is_open = item.contains("\n    pub") && !attributes.contains("Serialize");
            assert!(!(has_state && is_open), "{name} in {module:?} has public fields");
            count += 1;
        }
    }
    assert!(count > 100, "the source was not read");
}

#[test]
fn the_architecture_names_files_that_exist() {
    let page = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let paths = page
        .split('`')
        .skip(1)
        .step_by(2)
        .filter(|text| text.contains('/') && !text.contains(char::is_whitespace));
    for path in paths {
        assert!(repository("src").join(path).exists() || repository(path).exists(), "{path}");
    }
}
