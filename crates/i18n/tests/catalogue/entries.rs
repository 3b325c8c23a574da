//! What the messages of a language take and refer to.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser;

#[derive(Default)]
pub struct Entries {
    needs: BTreeMap<String, Needs>,
    attributes: BTreeSet<String>,
    faults: Vec<String>,
}

#[derive(Default)]
struct Needs {
    variables: BTreeSet<String>,
    references: BTreeSet<String>,
}

impl Entries {
    pub fn parse(text: &str) -> Self {
        let mut entries = Self::default();
        for entry in parser::parse(text).unwrap_or_else(|(readable, _)| readable).body {
            let (id, value, attributes) = match entry {
                Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
                Entry::Junk { content } => {
                    entries.faults.push(format!("not Fluent: {}", content.trim()));
                    continue;
                }
                _ => continue,
            };
            let mut needs = Needs::default();
            let patterns = value.iter().chain(attributes.iter().map(|it| &it.value));
            patterns.for_each(|pattern| needs.add_pattern(pattern));
            entries.attributes.extend(attributes.iter().map(|it| it.id.name.to_owned()));
            if entries.needs.insert(id.clone(), needs).is_some() {
                entries.faults.push(format!("{id} is there twice"));
            }
        }
        entries
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.needs.keys()
    }

    /// The ids that messages refer to.
    pub fn references(&self) -> impl Iterator<Item = &String> {
        self.needs.values().flat_map(|needs| &needs.references)
    }

    /// The arguments that the code must give. `$piece-role` comes with `piece`, and a term sees none.
    pub fn args(&self, id: &str) -> Option<BTreeSet<String>> {
        let needs = self.needs.get(id)?;
        let own = needs.variables.iter().filter_map(|name| name.split('-').next());
        // One of a message's forms may be built on another.
        let messages =
            needs.references.iter().filter(|&other| !other.starts_with('-') && other != id);
        let inherited = messages.filter_map(|id| self.args(id)).flatten();
        Some(own.map(str::to_owned).chain(inherited).collect())
    }

    /// What is wrong within the language itself.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = self.faults.clone();
        let missing = self.references().filter(|&id| !self.needs.contains_key(id));
        faults.extend(missing.map(|id| format!("{id} is missing")));
        let variables: BTreeSet<_> = self.needs.values().flat_map(|it| &it.variables).collect();
        for name in &variables {
            let Some(part) = name.split_once('-').map(|(_, part)| part.to_owned()) else {
                continue;
            };
            if !self.attributes.contains(&part) && !variables.contains(&part) {
                faults.push(format!("nothing gives ${name}"));
            }
        }
        faults
    }
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            // The catalogue has no functions, so this is reported as missing.
            InlineExpression::FunctionReference { id, .. } => {
                self.references.insert(format!("{}()", id.name));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
