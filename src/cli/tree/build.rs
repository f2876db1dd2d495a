//! Puts a tree together.

use super::{aggregates::Aggregates, evidence::Evidence, node::Node, parts::graft};
use crate::{
    api::{
        Reason, Status,
        v1alpha1::{AggregateStatus, Member, StatusAggregateSpec},
    },
    catalog::Catalog,
    cli::{connection, outcome::Failure, target::naming},
    cluster::Client,
    controller::{Inquiry, Survey},
    health::{Finding, Rulebook, Type},
};

pub async fn survey(
    inquiry: &Inquiry,
    client: &Client,
    catalog: &Catalog,
) -> Result<Survey, Failure> {
    let restless = || Failure("the resources kept changing while they were read; try again".into());
    let survey = inquiry.survey(client, catalog).await.ok_or_else(restless)?;
    refusal(&survey.status).map_or(Ok(survey), Err)
}

/// Why an inquiry cannot be answered at all.
pub fn refusal(status: &AggregateStatus) -> Option<Failure> {
    let ready = status.ready()?;
    let is_refused = [Reason::InvalidSpec, Reason::NotPermitted]
        .iter()
        .any(|reason| reason.to_string() == ready.reason);
    // Past a limit, no member is named.
    let is_too_large =
        ready.reason == Reason::EvaluationError.to_string() && status.not_ready.is_empty();
    (is_refused || is_too_large).then(|| Failure(ready.message.clone()))
}

/// The tree of some objects, as they are now.
pub async fn of_objects(
    mut inquiry: Inquiry,
    client: &Client,
    catalog: &Catalog,
) -> Result<Node, Failure> {
    inquiry.rulebook.shows_parts = true;
    let survey = survey(&inquiry, client, catalog).await?;
    let mut root = top(&inquiry.spec, &survey.status, client, catalog).await;
    let is_aggregate = |node: &Node| node.summary.is_some() && node.member.kind != Node::LIST;
    if is_aggregate(&root) || root.children.iter().any(is_aggregate) {
        // The members of aggregates were no part of the survey.
        return Ok(complete(root, inquiry.rulebook, client).await);
    }
    graft(&mut root, &survey);
    Evidence::new(client).add_to(&mut root).await;
    Ok(root)
}

/// The objects that a status names. One that was asked for alone is itself the root.
pub async fn top(
    spec: &StatusAggregateSpec,
    status: &AggregateStatus,
    client: &Client,
    catalog: &Catalog,
) -> Node {
    let (phase, reason) = (
        status.phase.map_or(Status::Unknown, Status::from),
        status.ready().map(|ready| ready.reason.clone()),
    );
    let mut root = Node::list(Finding::new(phase, reason.unwrap_or_default(), ""));
    root.adopt(status);
    Aggregates::new(client).open_nested(&mut root).await;
    let [only] = &spec.resources[..] else { return root };
    let Some(name) = only.name.as_ref().filter(|_| !only.inventory) else { return root };
    let type_ = Type::new(&only.api_version, &only.kind);
    let is_namespaced = catalog.get(type_.group_kind()).is_none_or(|kind| kind.namespaced);
    let namespace = only.namespace.as_deref().filter(|_| is_namespaced).unwrap_or_default();
    match root.children.len() {
        0 => Node::new(Finding::new(phase, "", ""), &type_, (namespace, name)),
        1 => root.children.remove(0),
        _ => root,
    }
}

/// Adds what lies under objects that have been judged already.
pub async fn complete(mut root: Node, rulebook: Rulebook, client: &Client) -> Node {
    let entry = |node: &mut Node| {
        let Member { api_version, kind, namespace, name, .. } = &node.member;
        let type_ = Type::new(api_version, kind);
        type_.is_well_formed().then(|| naming(&type_, namespace, name))
    };
    let resources = Vec::from_iter(root.topmost_objects().into_iter().filter_map(entry));
    if resources.is_empty() {
        return root;
    }
    let mut inquiry =
        Inquiry { spec: StatusAggregateSpec { resources, ..Default::default() }, rulebook };
    inquiry.rulebook.shows_parts = true;
    match async { survey(&inquiry, client, &connection::catalog(client).await?).await }.await {
        Ok(survey) => graft(&mut root, &survey),
        Err(Failure(why)) => root.notes.push(why),
    }
    Evidence::new(client).add_to(&mut root).await;
    root
}
