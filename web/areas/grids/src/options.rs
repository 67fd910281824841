//! Inputs that are one of a few named values.

/// Each value of an input, with its name in the address.
pub(crate) type Options<T> = [(&'static str, T)];

pub(crate) fn name_of<T: PartialEq>(options: &Options<T>, value: T) -> &'static str {
    options.iter().find(|(_, own)| *own == value).map_or("", |(name, _)| name)
}

/// The options for a `Select` or `Tabs`, worded from their names.
pub(crate) fn worded<T>(options: &Options<T>, word: impl Fn(&str) -> String) -> Vec<(String, String)> {
    options.iter().map(|(name, _)| ((*name).to_owned(), word(name))).collect()
}

pub(crate) const SIZES: &Options<sudoku::Size> = {
    use sudoku::Size::{Four, Nine, Sixteen, TwentyFive};
    &[("4", Four), ("9", Nine), ("16", Sixteen), ("25", TwentyFive)]
};
