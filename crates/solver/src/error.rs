//! Why a run cannot even begin.

/// Input that is malformed or past a limit. It is refused before memory is asked for.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are more than [`MAX_STATES`](crate::MAX_STATES) states.
    #[error("There are more than the limit of 16,384 patterns. Use a smaller N, less symmetry or a simpler sample.")]
    TooManyStates,
    /// There are no states, or every weight is 0.
    #[error("There is nothing to grow with. Give a tile or a colour a weight above 0.")]
    NoStates,
    /// This weight is negative or not finite.
    #[error("A weight is {0}. Give a finite weight of 0 or more.")]
    Weight(f64),
    /// A list that needs one entry for each state or cell has the first length, not the second.
    #[error("A list has {0} entries where {1} are needed. Give one for each.")]
    Length(usize, usize),
    /// A pair names this state, which has no weight.
    #[error("A pair names state {0}, which does not exist. Give it a weight, or remove the pair.")]
    UnknownState(usize),
    /// This side of a pattern is not from 2 to 6.
    #[error("N is {0}, and the limit is 2 to 6. Choose an N within it.")]
    Window(usize),
    /// This symmetry is not from 1 to 8.
    #[error("The symmetry is {0}. Choose one from 1 to 8.")]
    Symmetry(usize),
    /// No pattern of this side fits in a sample.
    #[error("The sample is smaller than one {0} × {0} pattern. Use a larger sample or a smaller N, or wrap the input.")]
    SampleTooSmall(usize),
    /// This width or height is 0 or more than [`MAX_SIDE`](crate::MAX_SIDE).
    #[error("The size is {0} × {1}, and the limit is 1 to 2,048 cells a side. Choose a size within it.")]
    Size(usize, usize),
    /// No pattern of this side fits in the output.
    #[error("The output is smaller than one {0} × {0} pattern. Choose a larger size or a smaller N.")]
    SmallerThanWindow(usize),
    /// The run would need this many mebibytes.
    #[error("This needs {0} MiB of solver state, and the limit is 1 GiB. Choose a smaller size or fewer patterns.")]
    Memory(u64),
    /// The named setting is outside the range that follows it.
    #[error("The {0} is out of range. Keep it {1}.")]
    Setting(&'static str, &'static str),
}
