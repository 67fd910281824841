//! `borders`: a count as the sum over classes of borders.

use super::size_input;
use crate::{squares, tally};
use counter::{Border, Size};
use symmetry::Position;
use trace::Square;
use ui::text::number;
use ui::{Axes, Board, Mark, Player, s, t, use_lab};
use yew::prelude::*;

/// One class of borders, and the count up to and including it.
struct Term {
    images: Vec<Border>,
    completions: u64,
    total: u64,
}

fn terms(size: Size) -> Vec<Term> {
    let mut total = 0;
    let term = |border: Border| {
        let (images, completions) = (border.class(), border.completions());
        total += images.len() as u64 * completions;
        Term { images, completions, total }
    };
    Border::classes(size).into_iter().map(term).collect()
}

#[component]
pub(crate) fn BordersLab() -> Html {
    let lab = use_lab();
    let (size, size_field) = size_input(&lab, 8, 4..=12);
    let terms = use_memo(size, |&size| terms(size));
    let last = terms.len() - 1;
    let step = lab.step(last).unwrap_or(0);
    let Term { images, completions, total } = &terms[step];

    let size = size.get();
    let extra = queens(images[0]);
    let position = Position::from_iter(extra.iter().copied());
    let marks: Vec<_> = squares(size)
        .filter(|&square| position.attacks(square))
        .map(|square| (square, Mark::Covered))
        .collect();
    let label = s!("count.border");
    let image = |&border: &Border| html! { <Board {size} extra={queens(border)} axes={Axes::Hidden} label={label.clone()} main=false /> };
    let sum = format!("{} × {completions} = {}", images.len(), images.len() as u64 * completions);
    let covered: usize = terms[..=step].iter().map(|term| term.images.len()).sum();
    let fruitful: Vec<usize> = (0..=last).filter(|&index| terms[index].completions > 0).collect();
    html! {
        <>
            <div class="row">{size_field}</div>
            <div class="board-beside">
                <Board {size} {extra} {marks} label={label.clone()} />
                <div>
                    <p class="family-name">{t!("count.class", count = images.len())}</p>
                    <div class="border-images">{ for images.iter().map(image) }</div>
                </div>
            </div>
            {tally([
                (t!("count.searched"), format!("{} / {}", step + 1, terms.len())),
                (t!("count.covered"), number(covered)),
                (t!("count.solutions"), number(total)),
            ])}
            <Player {step} {last} marks={fruitful} onseek={lab.setter("step", &[])}
                narration={t!("count.completions", count = completions, sum = sum)} />
        </>
    }
}

fn queens(border: Border) -> Vec<Square> {
    Position::from_iter(border.queens()).queens().to_vec()
}
