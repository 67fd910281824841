//! What a lab knows of its surroundings: its inputs in the address, and its test hooks.

use crate::{address, s};
use course::Query;
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};
use yew::prelude::*;

/// Where a lab is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// In a lesson, among others. It takes keys only while it has the focus.
    #[default]
    Lesson,
    /// On a page of its own.
    Alone,
    /// In presenter mode.
    Presented,
}

/// A value in the address that a lab cannot use.
#[derive(Clone, Debug, PartialEq)]
pub struct BadValue {
    /// The key.
    pub key: String,
    /// The value, as it was written.
    pub value: String,
    /// What would have been right, in the reader's language.
    pub expected: String,
}

/// A lab's surroundings. The shell provides one to each lab, and [`use_lab`] fetches it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lab {
    /// The lab's id.
    pub id: AttrValue,
    /// What its keys start with in the address. It is empty for the main lab of a page.
    pub prefix: AttrValue,
    /// Its own keys, without that prefix.
    pub query: Query,
    /// Where it is shown.
    pub stage: Stage,
    /// Tells the frame of a bad value, so that it shows the reader a message.
    pub onbadvalue: Callback<BadValue>,
}

/// The surroundings of the lab that this component is part of.
#[hook]
pub fn use_lab() -> Lab {
    use_context::<Lab>().unwrap_or_default()
}

impl Lab {
    /// The value for a `data-testid`: test hooks belong to the main lab of a page alone.
    pub fn hook(&self, name: &'static str) -> Option<&'static str> {
        self.prefix.is_empty().then_some(name)
    }

    /// An input as it was written.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.query.get(key)
    }

    /// An input, read by `parse`. If that fails the reader is told what was `expected`.
    pub fn parsed<T>(
        &self,
        key: &str,
        expected: impl FnOnce() -> String,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let parsed = parse(self.text(key)?);
        if parsed.is_none() {
            self.reject(key, expected());
        }
        parsed
    }

    /// Tells the reader that an input is not what was `expected`.
    pub fn reject(&self, key: &str, expected: String) {
        let value = self.text(key).unwrap_or_default().to_owned();
        self.onbadvalue.emit(BadValue { key: format!("{}{key}", self.prefix), value, expected });
    }

    /// A whole number within `range`, if the address gives one.
    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        let expected = || s!("ui.expected-number", least = range.start(), most = range.end());
        self.parsed(key, expected, |text| text.trim().parse().ok().filter(|value| range.contains(value)))
    }

    /// Whether the number `shown` stands in for one that the address gives and the lab refused.
    /// An answer would then seem to be for the number that was asked for.
    pub fn is_stand_in<T: FromStr + PartialEq>(&self, key: &str, shown: T) -> bool {
        self.text(key).is_some_and(|asked| asked.trim().parse().ok() != Some(shown))
    }

    /// One of `options`, by its name, if the address gives one.
    pub fn choice<T: Clone>(&self, key: &str, options: &[(&str, T)]) -> Option<T> {
        let names = || options.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        let find =
            |text: &str| options.iter().find(|(name, _)| *name == text).map(|(_, value)| value.clone());
        self.parsed(key, || s!("ui.expected-choice", choices = names()), find)
    }

    /// The player's `step`, from 0 to `last`, if the address gives one. `end` names the last.
    pub fn step(&self, last: usize) -> Option<usize> {
        if self.text("step") == Some("end") { Some(last) } else { self.number("step", 0..=last) }
    }

    /// Changes several inputs at once. `None` removes one.
    pub fn update(&self, changes: &[(&str, Option<String>)]) {
        address::change_query(|query| {
            for (key, value) in changes {
                query.set(&format!("{}{key}", self.prefix), value.clone());
            }
        });
    }

    /// Changes one input, and removes those in `resets`, which depended on it.
    pub fn set(&self, key: &str, value: impl Display, resets: &[&str]) {
        let mut changes = vec![(key, Some(value.to_string()))];
        changes.extend(resets.iter().map(|&key| (key, None)));
        self.update(&changes);
    }

    /// A callback that does [`Lab::set`].
    pub fn setter<T: Display + 'static>(
        &self,
        key: &'static str,
        resets: &'static [&'static str],
    ) -> Callback<T> {
        let lab = self.clone();
        Callback::from(move |value| lab.set(key, value, resets))
    }
}
