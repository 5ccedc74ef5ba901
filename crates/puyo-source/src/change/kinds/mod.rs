//! The kinds of change, as a table. Each is a small function that proposes changes, and has one
//! sentence among the messages, under `change-` and its id.

mod conditions;
mod directions;
mod habits;
mod loops;
mod missing;
mod moves;
mod numbers;
mod output;
mod tokens;

use super::{Code, Proposals};

/// The doubt of a change to a test that reads rightly. If it helps, it most likely makes up for a
/// fault elsewhere, as `> 4` does for a cell that is counted twice.
const MASKING: u8 = 4;

/// A kind of change.
#[derive(Debug)]
pub struct ChangeKind {
    /// Its name in reports, such as `own-variable`.
    pub id: &'static str,
    /// When it is tried.
    pub tier: Tier,
    pub(super) propose: fn(&Code, &mut Proposals),
}

/// How much it takes to believe in a change. The tiers are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// The source itself looks wrong there. If such a change helps at all, it is the cause, and
    /// another that also helps would only mask it.
    Evident,
    /// Nothing speaks for it but the runs.
    Blind,
    /// It would hide a bad index, so it is tried only if nothing else mends one.
    LastResort,
}

const fn kind(id: &'static str, tier: Tier, propose: fn(&Code, &mut Proposals)) -> ChangeKind {
    ChangeKind { id, tier, propose }
}

/// Within a tier, the likelier first.
pub static CHANGE_KINDS: [ChangeKind; 43] = {
    use Tier::{Blind, Evident, LastResort};
    [
        kind("outside", Evident, output::outside),
        kind("extra-output", Evident, output::extra_output),
        kind("write-number", Evident, output::write_number),
        kind("skip-line-ends", Evident, habits::skip_line_ends),
        kind("spelling", Evident, habits::spelling),
        kind("assign-or-compare", Evident, habits::assign_or_compare),
        kind("equals", Evident, habits::equals),
        kind("global", Evident, habits::global),
        kind("shared-rows", Evident, habits::shared_rows),
        kind("initialise", Evident, habits::initialise),
        kind("return", Evident, habits::missing_return),
        kind("fall-through", Evident, habits::fall_through),
        kind("short-circuit", Evident, habits::short_circuit),
        kind("by-position", Evident, habits::by_position),
        kind("byte-count", Evident, habits::byte_count),
        kind("missing-colour", Evident, tokens::missing_colour),
        kind("own-variable", Evident, loops::own_variable),
        kind("directions", Evident, directions::directions),
        kind("fixed-bound", Evident, loops::fixed_bound),
        kind("step-back", Evident, loops::step_back),
        kind("sort", Blind, loops::sort),
        kind("comparison", Blind, numbers::comparison),
        kind("count-rounds", Blind, numbers::count_rounds),
        kind("number", Blind, numbers::number),
        kind("operator", Blind, tokens::operator),
        kind("bounds-first", Blind, conditions::bounds_first),
        kind("other-variable", Blind, tokens::other_variable),
        kind("swap-indices", Blind, tokens::swap_indices),
        // Where deleting a statement helps, adding one most likely only switches it off.
        kind("delete", Blind, moves::delete),
        kind("mark", Blind, missing::mark),
        kind("reset", Blind, missing::reset),
        kind("clear-cell", Blind, missing::clear_cell),
        kind("add-cell", Blind, missing::add_cell),
        kind("move", Blind, moves::relocate),
        kind("add-bound", Blind, conditions::add_bound),
        kind("add-condition", Blind, conditions::add_condition),
        kind("logic", Blind, conditions::logic),
        kind("missing-step", Blind, missing::step),
        kind("jump", Blind, loops::jump),
        kind("if-or-while", Blind, loops::if_or_while),
        kind("swap-loops", Blind, loops::swap_loops),
        kind("reverse-loop", Blind, loops::reverse_loop),
        kind("array-size", LastResort, habits::array_size),
    ]
};
