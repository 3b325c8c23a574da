//! The messages of one language.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Arg, Message};

/// The messages of one language.
///
/// A message that is the argument `piece` of another gives that one its words as `$piece`, each of its attributes as
/// `$piece-genitive` and so on, and each of its own arguments as `$piece-role` and so on. So a language can add the cases
/// and genders that it needs, and no code changes.
pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// Reads Fluent files for the language `code`. Of two messages with one id the later counts, and what is not
    /// Fluent is left out.
    pub fn new(code: &str, files: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        for file in files {
            let resource = FluentResource::try_new(file.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self(bundle)
    }

    /// Passes the catalogue's own text through `change`, and leaves arguments as they are.
    pub fn transformed(mut self, change: fn(&str) -> Cow<'_, str>) -> Self {
        self.0.set_transform(Some(change));
        self
    }

    /// Puts marks of direction round each argument, so that a move or a name keeps its order in a sentence
    /// that runs the other way.
    pub fn isolating(mut self) -> Self {
        self.0.set_use_isolating(true);
        self
    }

    /// The message in words, unless the catalogue lacks it or wants an argument that it does not have.
    pub fn word(&self, message: &Message) -> Option<String> {
        self.format(&message.id, None, &self.args(message)?)
    }

    fn format(&self, id: &str, attribute: Option<&str>, args: &FluentArgs) -> Option<String> {
        let entry = self.0.get_message(id)?;
        let pattern = match attribute {
            Some(name) => entry.get_attribute(name)?.value(),
            None => entry.value()?,
        };
        let mut faults = Vec::new();
        let text = self.0.format_pattern(pattern, Some(args), &mut faults);
        faults.is_empty().then(|| text.into_owned())
    }

    fn args<'a>(&self, message: &'a Message) -> Option<FluentArgs<'a>> {
        let mut args = FluentArgs::new();
        for (name, arg) in &message.args {
            let value: FluentValue = match arg {
                Arg::Text(text) => text.as_str().into(),
                Arg::Integer(count) => (*count).into(),
                Arg::Decimal(number) => (*number).into(),
                Arg::Message(inner) => {
                    let own = self.args(inner)?;
                    for part in inner.args.keys() {
                        args.set(format!("{name}-{part}"), own.get(part.as_ref())?.clone());
                    }
                    for attribute in self.0.get_message(&inner.id)?.attributes() {
                        let form = self.format(&inner.id, Some(attribute.id()), &own)?;
                        args.set(format!("{name}-{}", attribute.id()), form);
                    }
                    self.format(&inner.id, None, &own)?.into()
                }
            };
            args.set(name.as_ref(), value);
        }
        Some(args)
    }
}
