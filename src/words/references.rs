//! What each Fluent message refers to.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// By the id of a message, or by that of a term with its dash.
#[derive(Default)]
pub struct Outline(pub BTreeMap<String, References>);

#[derive(Default)]
pub struct References {
    pub variables: BTreeSet<String>,
    /// The variables that are shown, and not only selected on.
    pub shown: BTreeSet<String>,
    /// Those that it includes, which see its variables.
    pub messages: BTreeSet<String>,
    /// Terms, and messages that `FORM` words with a phrase's variables.
    pub helpers: BTreeSet<String>,
    pub functions: BTreeSet<String>,
    /// The variables that `FORM` hands down.
    pub options: BTreeSet<String>,
}

impl Outline {
    /// What cannot be parsed is left out.
    pub fn add(&mut self, text: &str) {
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(sound, _)| sound);
        self.0
            .extend(resource.body.iter().filter_map(References::of));
    }

    /// A message, and all those that it includes.
    pub fn reached_from(&self, id: &str) -> BTreeSet<String> {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![id.to_string()];
        while let Some(id) = waiting.pop() {
            if reached.insert(id.clone())
                && let Some(message) = self.0.get(&id)
            {
                waiting.extend(message.messages.iter().cloned());
            }
        }
        reached
    }

    pub fn variables_of(&self, id: &str) -> BTreeSet<String> {
        let mut variables = BTreeSet::new();
        for id in self.reached_from(id) {
            if let Some(message) = self.0.get(&id) {
                variables.extend(message.variables.iter().cloned());
            }
        }
        variables
    }
}

impl References {
    /// With the entry's id. `None` for a comment.
    pub(super) fn of(entry: &Entry<&str>) -> Option<(String, Self)> {
        let (id, pattern) = match entry {
            Entry::Message(message) => (message.id.name.to_string(), message.value.as_ref()?),
            Entry::Term(term) => (format!("-{}", term.id.name), &term.value),
            _ => return None,
        };
        let mut references = Self::default();
        references.add_pattern(pattern);
        Some((id, references))
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline, true),
            Expression::Select { selector, variants } => {
                self.add_inline(selector, false);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>, is_shown: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
                if is_shown {
                    self.shown.insert(id.name.into());
                }
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.helpers.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name.into());
                for argument in &arguments.positional {
                    self.add_inline(argument, is_shown);
                }
                for argument in &arguments.named {
                    match (argument.name.name, &argument.value) {
                        ("as", InlineExpression::StringLiteral { value }) => {
                            self.helpers.insert(value.to_string())
                        }
                        (name, _) => self.options.insert(name.into()),
                    };
                }
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
