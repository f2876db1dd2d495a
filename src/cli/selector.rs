//! `-l`: a label selector as kubectl takes it.

use crate::{
    api::{LabelOperator, LabelRequirement, LabelSelector},
    plan::Selector,
};

pub fn parse(text: &str) -> Result<LabelSelector, String> {
    let mut is_in_list = false;
    let terms = text.split(|c| {
        is_in_list = (is_in_list || c == '(') && c != ')';
        c == ',' && !is_in_list
    });
    let hint = "write it as app=web, tier!=db, 'env in (a,b)', app or '!app'";
    let match_expressions = terms.map(requirement).collect::<Option<_>>().ok_or(hint)?;
    let selector = LabelSelector { match_expressions, ..LabelSelector::default() };
    Selector::new(&selector).map_err(|problem| format!("{problem}; {hint}"))?;
    Ok(selector)
}

fn requirement(term: &str) -> Option<LabelRequirement> {
    use LabelOperator::{DoesNotExist, Exists, In, NotIn};
    let (key, operator, values) = if let Some((head, list)) = term.split_once('(') {
        let (key, word) = head.trim().split_once(' ')?;
        let operator =
            [("in", In), ("notin", NotIn)].into_iter().find(|known| known.0 == word.trim())?.1;
        (key, operator, Vec::from_iter(list.trim().strip_suffix(')')?.split(',')))
    } else if let Some((key, value)) = term.split_once("!=") {
        (key, NotIn, vec![value])
    } else if let Some((key, value)) = term.split_once("==").or(term.split_once('=')) {
        (key, In, vec![value])
    } else {
        term.trim()
            .strip_prefix('!')
            .map_or((term, Exists, Vec::new()), |key| (key, DoesNotExist, Vec::new()))
    };
    let values = values.into_iter().map(|value| value.trim().into()).collect();
    Some(LabelRequirement { key: key.trim().into(), operator, values })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_what_kubectl_reads() {
        let read = |text| Some(Selector::new(&parse(text).ok()?).ok()?.to_string());
        let all = read("a=1, b==2,c!=3,d in (4, 5),e notin (6),f,!g").unwrap();
        assert_eq!(all, "a=1,b=2,c notin (3),d in (4,5),e notin (6),f,!g");
        assert_eq!(["", "a=(", "a on (1)", "a=1,", "a b"].map(read), [const { None }; 5]);
    }
}
