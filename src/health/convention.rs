//! What can decide a default verdict.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Convention {
    KStatus,
    BuiltIn,
    NestedAggregate,
    NoStatus,
    Conditions,
    NestedConditions,
    Phase,
    ReadyFlag,
    ErrorField,
    Replicas,
    NestedGeneration,
    OneShot,
    NoSignal,
}

impl Convention {
    /// How a verdict names it.
    pub fn rule(self) -> String {
        ["default: ", self.name()].concat()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::KStatus => "kstatus",
            Self::BuiltIn => "built-in kind",
            Self::NestedAggregate => "nested aggregate",
            Self::NoStatus => "status expected",
            Self::Conditions => "conditions",
            Self::NestedConditions => "nested conditions",
            Self::Phase => "phase",
            Self::ReadyFlag => "ready flag",
            Self::ErrorField => "error field",
            Self::Replicas => "replica counts",
            Self::NestedGeneration => "nested generation",
            Self::OneShot => "one-shot work",
            Self::NoSignal => "no health signal",
        }
    }
}
