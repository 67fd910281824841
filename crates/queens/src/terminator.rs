//! The Null Object at the left end of the chain.

use crate::neighbor::{Neighbor, Return};
use crate::{Listener, Site, queen::Queen};
use trace::{Actor, Rows, Square};

/// Stands for no queens at all, so that the first queen needs no special case.
pub(crate) struct QueenTerminator;

impl<L: Listener> Neighbor<L> for QueenTerminator {
    /// There is exactly one way to place no queens.
    fn first_solution(&mut self, _: &mut L) -> Return<bool> {
        Return(true, Site::TerminatorFirst)
    }

    /// And there is no second way.
    fn next_solution(&mut self, _: &mut L) -> Return<bool> {
        Return(false, Site::TerminatorNext)
    }

    fn result(&self, _: &mut L) -> Return<Rows> {
        Return(Rows::default(), Site::TerminatorResult)
    }

    fn can_attack(&self, _: Square, _: &mut L) -> Return<bool> {
        Return(false, Site::TerminatorAttack)
    }

    fn actor(&self) -> Actor {
        Actor::Terminator
    }

    fn as_queen(&mut self) -> Option<&mut Queen<L>> {
        None
    }
}
