//! No bytes make a reader of proofs or books panic, and no proof shows tic-tac-toe to be won.

#![no_main]

use plyward::games::Mnk;
use plyward::{Book, Game, Proof, Request, Solver, Winner};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let game = Mnk::tictactoe();
    if let Ok(proof) = Proof::from_bytes(bytes) {
        Proof::from_bytes(&proof.to_bytes()).unwrap();
        if proof.verify(&game, &game.start(), &Request::new().nodes(100_000)).is_ok() {
            assert!(proof.winner().is_none_or(|winner| winner == Winner::Draw));
        }
    }
    // With a wrong sum, nothing past it would be reached.
    let unsummed = &bytes[..bytes.len().saturating_sub(4)];
    let mended = [unsummed, &crc32fast::hash(unsummed).to_le_bytes()].concat();
    if let Ok(book) = Book::from_bytes(&mended) {
        _ = Solver::new(game.clone()).resume(&game.start(), &book);
    }
});
