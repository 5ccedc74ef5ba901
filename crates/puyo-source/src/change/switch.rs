//! One source that holds many changes, so that one build can try them all.
//!
//! A run chooses a change by its number, from 1; with 0 it runs the original. Each turn of a loop
//! and each call ticks, and the driver ends a run that has ticked too often, since many changes hang.
//!
//! ```text
//! /*puyo 1*/ if (puyo_chosen() == 1) { count += 1 ; } else
//! { count = 1; }
//! ```
//!
//! Python needs no build, so there the changed texts simply follow each other, parted by NULs.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::{Change, Part, Place};
use crate::edit::{Edit, apply};
use crate::instrument::{is_constant, must_return, unset_variables};
use crate::outline::{Kind, Statement, Variable};
use crate::tokens::Tokens;
use crate::{Language, Outline};

/// Starts the line of each variant, so that a compiler's complaint can be traced to its change.
const MARK: &str = "/*puyo ";

/// A piece of the source that can stand beside its variants.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Slot {
    Condition(Range<usize>),
    /// What a variable starts with.
    Value(Range<usize>),
    Statement(Range<usize>),
    /// Room for more statements.
    Gap(Place),
}

impl Outline<'_> {
    /// How much a change adds to a [`switched`](Self::switched) source, in bytes. `None` if it
    /// needs a build of its own, as a change to a type or to a global table does.
    pub fn switched_size(&self, change: &Change) -> Option<usize> {
        match self.language {
            Language::Python => Some(0),
            _ => Some(self.variants(change)?.iter().map(|(_, text)| text.len() + 30).sum()),
        }
    }

    /// The source with all of these changes, each of which must have a [size](Self::switched_size).
    pub fn switched(&self, changes: &[&Change]) -> String {
        let source = self.tokens.source;
        if self.language == Language::Python {
            let changed = changes.iter().map(|change| self.changed_text(change));
            let texts = [source.to_owned()].into_iter().chain(changed);
            return Vec::from_iter(texts.map(|text| with_ticks(text, self.language))).join("\0");
        }
        let mut writer = Writer { outline: self, variants: HashMap::new(), edits: Vec::new() };
        let mut imports = BTreeSet::new();
        for (number, change) in (1..).zip(changes) {
            for (slot, text) in self.variants(change).unwrap_or_default() {
                writer.variants.entry(slot).or_default().push((number, text));
            }
            imports.extend(change.parts.iter().filter_map(|part| match part {
                Part::Import(line) => Some(line),
                _ => None,
            }));
        }
        writer.edits.extend(imports.into_iter().map(|line| self.import(line)));
        writer.statements_in(self.file());
        with_ticks(apply(source, writer.edits), self.language)
    }

    /// The slots that a change touches, each with its changed text on one line.
    fn variants(&self, change: &Change) -> Option<Vec<(Slot, String)>> {
        let (mut variants, mut replacements) = (Vec::new(), Vec::new());
        for part in &change.parts {
            match part {
                Part::Insert(place, text) => {
                    place.statement(self).function()?;
                    variants.push((Slot::Gap(*place), self.on_one_line(text)));
                }
                Part::Replace(tokens, text) => replacements.push((tokens.clone(), &**text)),
                Part::Remove(index) => {
                    replacements.push((self.statement(*index).with_branches(), ";"));
                }
                Part::Import(_) => {}
            }
        }
        let slots = replacements.iter().map(|(tokens, _)| self.slot_around(tokens));
        let mut slots = slots.collect::<Option<Vec<_>>>()?;
        // A slot within another of the same change is part of that one's text.
        slots.sort_by_key(|(_, tokens)| (tokens.start, usize::MAX - tokens.end));
        slots.dedup_by(|(_, inner), (_, outer)| inner.end <= outer.end);
        for (slot, tokens) in slots {
            let start = self.tokens.start(tokens.start);
            let within = replacements.iter().filter(|(replaced, _)| contains(&tokens, replaced));
            let edits = within.map(|(replaced, text)| {
                let span = self.tokens.span(replaced.clone());
                Edit::replace(span.start - start..span.end - start, *text)
            });
            let text = apply(self.tokens.written(tokens.clone()), edits.collect());
            variants.push((slot, self.on_one_line(&text)));
        }
        Some(variants)
    }

    /// The smallest slot that holds some tokens, with its own tokens.
    fn slot_around(&self, tokens: &Range<usize>) -> Option<(Slot, Range<usize>)> {
        let statement =
            self.statements().filter(|it| contains(&it.with_branches(), tokens)).last()?;
        let condition = statement.condition().filter(|it| !statement.declares(it.clone()));
        if let Some(condition) = condition.filter(|it| contains(it, tokens)) {
            return Some((Slot::Condition(condition.clone()), condition));
        } else if let Some((_, value)) =
            values(statement).into_iter().find(|it| contains(&it.1, tokens))
        {
            return Some((Slot::Value(value.clone()), value));
        }
        statement.function().filter(|&function| !is_constant(function))?;
        let whole = statement.first_branch().with_branches();
        // A label must stay on its loop.
        let is_labelled = statement.kind().is_loop() && self.tokens.previous(whole.start) == ":";
        let is_plain = !matches!(
            statement.kind(),
            Kind::Declaration | Kind::Function | Kind::Type | Kind::Inert
        );
        (is_plain && !is_labelled && !matches!(statement.first_word(), "super" | "yield"))
            .then(|| (Slot::Statement(whole.clone()), whole))
    }

    fn on_one_line(&self, text: &str) -> String {
        let tokens = Tokens::new(text, self.language);
        Vec::from_iter(tokens.texts(tokens.all())).join(" ")
    }
}

fn contains(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The values of a statement's variables that need not be known when it is compiled.
fn values(statement: Statement) -> Vec<(Variable, Range<usize>)> {
    let (tokens, language) = (&statement.outline.tokens, statement.outline.language);
    let is_fixed = tokens.find(statement.head(), &["const", "constexpr"]).is_some()
        || language == Language::C
            && (statement.function().is_none() || statement.first_word() == "static")
        || statement.kind() == Kind::Function;
    let is_assigned = |it: &Range<usize>| {
        tokens.previous(it.start) == "=" && !matches!(tokens.text(it.start), "{" | "[")
    };
    let variables = statement.variables().into_iter().filter(|_| !is_fixed);
    variables
        .filter_map(|it| it.value.clone().filter(is_assigned).map(|value| (it, value)))
        .collect()
}

struct Writer<'a> {
    outline: &'a Outline<'a>,
    /// Each with the number of its change.
    variants: HashMap<Slot, Vec<(usize, String)>>,
    edits: Vec<Edit>,
}

impl Writer<'_> {
    fn statements_in(&mut self, parent: Statement) {
        let needs_braces = parent.children().next().is_some_and(Statement::is_bare_body)
            && !parent.body().is_empty();
        self.around(parent.body(), needs_braces.then(|| ("{ ".into(), " }")), |writer| {
            for child in parent.children().filter(|it| it.first_branch().index == it.index) {
                writer.statement(child);
            }
        });
    }

    /// A statement with its branches.
    fn statement(&mut self, statement: Statement) {
        let (tokens, whole) = (&self.outline.tokens, statement.with_branches());
        let guarded = |test: &str, text: &str| format!("if ({test}) {{ {text} }}");
        let before = self.lines(Slot::Gap(Place::Before(statement.index)), guarded);
        self.edits.extend(before.map(|text| Edit::insert(tokens.start(whole.start), text)));

        let variants =
            self.lines(Slot::Statement(whole.clone()), |test, text| guarded(test, text) + " else");
        self.around(whole.clone(), variants.map(|lines| (lines + "{ ", " }")), |writer| {
            statement.branches().for_each(|branch| writer.branch(branch));
        });

        let after = self.lines(Slot::Gap(Place::After(statement.index)), guarded);
        self.edits.extend(after.map(|text| Edit::insert(tokens.end(whole.end - 1), text)));
    }

    fn branch(&mut self, branch: Statement) {
        for (variable, value) in values(branch) {
            // Without a cast, a compiler reports only the first variant of the wrong type.
            let needs_a_cast = self.outline.language.is_c_family()
                && variable.of_scalars
                && variable.levels.is_empty();
            let name = self.outline.tokens.text(variable.name);
            let cast = if needs_a_cast { format!("(__typeof__({name}))") } else { String::new() };
            let lines = self.lines(Slot::Value(value.clone()), |test, text| {
                format!("{test} ? {cast}({text}) :")
            });
            self.around(value, lines.map(|lines| (format!("({lines}("), "))")), |_| {});
        }
        if let Some(condition) = branch.condition() {
            let lines = self.lines(Slot::Condition(condition.clone()), |test, text| {
                format!("{test} ? !!({text}) :")
            });
            self.around(condition, lines.map(|lines| (lines + "!!(", ")")), |_| {});
        }
        self.statements_in(branch);
    }

    /// A line for each variant of a slot, if it has any.
    fn lines(&mut self, slot: Slot, line: impl Fn(&str, &str) -> String) -> Option<String> {
        let chosen = driver_call(self.outline.language, "chosen");
        let variants = self.variants.remove(&slot)?.into_iter().map(|(number, text)| {
            format!("\n{MARK}{number}*/ {}", line(&format!("{chosen} == {number}"), &text))
        });
        Some(variants.collect::<String>() + "\n")
    }

    /// Puts some text on either side of what `inside` writes, so that edits at one offset nest rightly.
    fn around(
        &mut self,
        range: Range<usize>,
        texts: Option<(String, &str)>,
        inside: impl FnOnce(&mut Self),
    ) {
        let (span, (opening, closing)) = (self.outline.tokens.span(range), texts.unzip());
        self.edits.extend(opening.map(|text| Edit::insert(span.start, text)));
        inside(self);
        self.edits.extend(closing.map(|text| Edit::insert(span.end, text)));
    }
}

fn driver_call(language: Language, name: &str) -> String {
    match language {
        Language::Python => format!("_puyo_{name}()"),
        Language::Java => format!("puyo_driver.Serve.{name}()"),
        _ => format!("puyo_{name}()"),
    }
}

/// Adds the ticks, and takes luck out of the runs: each unset variable gets a value, and a function
/// that lacks its `return` fails.
fn with_ticks(source: String, language: Language) -> String {
    let Some(outline) = Outline::new(&source, language) else { return source };
    let (tokens, tick, mut edits) = (&outline.tokens, driver_call(language, "tick"), Vec::new());
    for statement in outline.statements() {
        let (body, first) = (statement.body(), statement.children().next());
        let is_function = statement.kind() == Kind::Function;
        let may_tick = !statement.ancestors().chain([statement]).any(is_constant)
            // A Java constructor must begin with these.
            && !first.is_some_and(|it| is_function && matches!(it.first_word(), "super" | "this"));
        if (statement.kind().is_loop() || is_function) && may_tick {
            match (language, first) {
                (Language::Python, Some(first)) if tokens.margin(body.start).trim().is_empty() => {
                    edits.push(Edit::insert(
                        tokens.start(body.start),
                        format!("{tick}\n{}", first.indent()),
                    ));
                }
                (Language::Python, _) => {
                    edits.push(Edit::insert(tokens.start(body.start), format!("{tick}; ")));
                }
                _ => {
                    edits.push(Edit::insert(tokens.end(body.start - 1), format!(" {{ {tick};")));
                    edits.push(Edit::insert(tokens.end(body.end - 1), " }"));
                }
            }
        }
        if is_function && may_tick && language == Language::Cpp && must_return(statement) {
            edits.push(Edit::insert(tokens.start(body.end), " puyo_no_return(0); "));
        }
        // Java refuses a final field that a change might set twice, or not at all.
        if language == Language::Java
            && statement.kind() == Kind::Declaration
            && tokens.find(statement.head(), &["="]).is_none()
            && let Some(word) = tokens.find(statement.head(), &["final"])
        {
            edits.push(Edit::replace(tokens.span(word..word + 1), ""));
        }
        for variable in unset_variables(statement) {
            let name = tokens.text(variable.name);
            edits.push(match language {
                // Java refuses to read such a variable, as it might once a statement is switched off.
                Language::Java if !variable.levels.is_empty() => continue,
                Language::Java if tokens.previous(variable.base.end) == "boolean" => {
                    Edit::insert(tokens.end(variable.name), " = false")
                }
                Language::Java => Edit::insert(tokens.end(variable.name), " = 0"),
                _ => Edit::insert(
                    tokens.end(statement.tokens().end - 1),
                    format!(" PUYO_UNSET({name}, puyo_chosen());"),
                ),
            });
        }
    }
    apply(&source, edits)
}

/// The numbers of the changes that a compiler's complaint about a switched source names, by their lines.
pub fn refused_changes(switched: &str, complaint: &str) -> BTreeSet<usize> {
    let lines: Vec<_> = switched.lines().collect();
    let change_on = |said: &str| {
        // A line of a library's header says nothing of the source's line of that number.
        let (_, rest) = said.split_once(':').filter(|(file, _)| !file.contains(['/', '\\']))?;
        let line: usize = rest.split(':').next()?.parse().ok()?;
        lines.get(line.checked_sub(1)?)?.strip_prefix(MARK)?.split('*').next()?.parse().ok()
    };
    complaint.lines().filter_map(change_on).collect()
}
