//! What each Fluent message refers to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

pub struct Catalogue {
    pub messages: BTreeMap<String, References>,
}

#[derive(Default)]
pub struct References {
    pub variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

pub fn english() -> Catalogue {
    let mut text = String::new();
    for entry in fs::read_dir("assets/locales/en").unwrap() {
        text += &fs::read_to_string(entry.unwrap().path()).unwrap();
    }
    Catalogue::parse(&text)
}

impl Catalogue {
    pub fn parse(text: &str) -> Self {
        let mut messages = BTreeMap::new();
        for entry in fluent_syntax::parser::parse(text).unwrap().body {
            if let Entry::Message(message) = entry {
                let mut references = References::default();
                references.add_pattern(&message.value.unwrap());
                let twin = messages.insert(message.id.name.to_string(), references);
                assert!(twin.is_none(), "{} is there twice", message.id.name);
            }
        }
        Self { messages }
    }

    /// A message, and all those that it includes.
    pub fn reached_from(&self, id: &str) -> Vec<String> {
        let mut reached = vec![id.to_string()];
        if let Some(message) = self.messages.get(id) {
            for included in &message.messages {
                reached.extend(self.reached_from(included));
            }
        }
        reached
    }
}

impl References {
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
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                _ = self.variables.insert(id.name.to_string())
            }
            InlineExpression::MessageReference { id, .. } => {
                _ = self.messages.insert(id.name.to_string())
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                for argument in &arguments.positional {
                    self.add_inline(argument);
                }
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
