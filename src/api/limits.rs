//! The stated limits. docs/limits.md lists them for users.

/// Entries in `spec.resources`.
pub const ENTRIES: usize = 512;
/// Names in `kinds`, of all entries together.
pub const KIND_NAMES: usize = 256;
/// Items in one entry's `exclude`.
pub const EXCLUSIONS: usize = 256;
/// Items in one resource's inventory.
pub const INVENTORY_ITEMS: usize = 20_000;
/// Levels of inventories below that of a selected resource.
pub const INVENTORY_DEPTH: usize = 8;
/// Names in `status.seen`, and its bytes. An object may have 1.5 MiB in all.
pub const SEEN: usize = 10_000;
pub const SEEN_BYTES: usize = 512 << 10;
/// Items in `status.seenJobs`, and bytes in the message of one.
pub const SEEN_JOBS: usize = 200;
pub const SEEN_JOB_MESSAGE_BYTES: usize = 256;
/// Rules in one `spec.rules`.
pub const RULES: usize = 256;
/// Abnormal conditions in one rule.
pub const ABNORMAL_PER_RULE: usize = 16;
/// Custom condition types on one aggregate.
pub const ABNORMAL_PER_AGGREGATE: usize = 32;
/// Bytes in one CEL expression or JSONPath.
pub const EXPRESSION_BYTES: usize = 4096;
/// Bytes in the rules of one aggregate, as JSON, which bounds the time to compile them.
pub const INLINE_RULE_BYTES: usize = 65_536;
/// Bytes in the distinct `spec.rules` of one namespace's aggregates.
pub const NAMESPACE_RULE_BYTES: usize = 512 << 10;
/// The distinct kinds that they select, each of which needs a watch.
pub const NAMESPACE_KINDS: usize = 1024;
/// Bytes in the rest of their specs.
pub const NAMESPACE_SPEC_BYTES: usize = 4 << 20;
/// Members of one entry.
pub const MEMBERS: usize = 250_000;
/// What the aggregates of one namespace, or one ClusterStatusAggregate, may hold. A member counts
/// once, and once more for each abnormal condition; each kind of an entry counts [`ENTRY_WEIGHT`].
pub const QUOTA: usize = 500_000;
/// An entry takes the memory of several members, and may be matched against every event.
pub const ENTRY_WEIGHT: usize = 25;
/// Bytes of members' messages that the same may hold.
pub const QUOTA_TEXT_BYTES: usize = 8 << 20;
/// Items in `status.notReady`.
pub const NOT_READY: usize = 50;
/// Bytes in one member's message.
pub const MEMBER_MESSAGE_BYTES: usize = 1024;
/// Items in `status.down`, and in `status.degraded`.
pub const DOWN: usize = 10;
/// Members in `status.served`.
pub const SERVED: usize = 10_000;
/// Items in `status.history`, changes of members in one, and bytes in a message.
pub const HISTORY: usize = 20;
pub const HISTORY_CHANGES: usize = 3;
pub const HISTORY_MESSAGE_BYTES: usize = 256;
/// Kinds in one rule's `owns`.
pub const OWNED_KINDS: usize = 16;
/// Levels below a member that are searched for its cause.
pub const CAUSE_DEPTH: usize = 8;
/// What one quota's aggregates may hold in search of causes: one for each resource, and
/// [`ENTRY_WEIGHT`] for each kind that a resource leads to.
pub const CAUSE_QUOTA: usize = 100_000;
/// Bytes in a reason.
pub const REASON_BYTES: usize = 128;
/// Bytes in the message of one of our conditions.
pub const CONDITION_MESSAGE_BYTES: usize = 4096;
/// Levels of aggregates below an aggregate.
pub const DEPTH: u8 = 8;
