//! The built-in games, described for people.

/// What to tell a person about a built-in game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameInfo {
    /// A name that [`AnyGame::from_name`](super::AnyGame::from_name) takes.
    pub name: &'static str,
    /// The form of all its names, such as `connect4[:WxH]`.
    pub pattern: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// How it is played.
    pub rules: &'static str,
    /// What the parts of the pattern mean.
    pub options: &'static str,
    /// What a value means.
    pub score: &'static str,
    /// A position of the game called [`name`](GameInfo::name).
    pub example: &'static str,
}

impl GameInfo {
    /// The name without its options.
    pub(super) fn family(&self) -> &'static str {
        self.name.split_once(':').map_or(self.name, |(family, _)| family)
    }
}

const EMPTY_CELLS: &str = "A win scores the empty cells plus one; a draw scores 0.";

pub(super) const GAMES: &[GameInfo] = &[
    GameInfo {
        name: "tictactoe",
        pattern: "tictactoe",
        title: "Tic-tac-toe",
        rules: "X and O take turns marking a 3x3 board, and three in a line wins. a1 is top left.",
        options: "It has no options; for other sizes, use mnk.",
        score: EMPTY_CELLS,
        example: "X.O/.X./...",
    },
    GameInfo {
        name: "mnk:4x4x3",
        pattern: "mnk:WxHxK",
        title: "m,n,k game",
        rules: "Tic-tac-toe on any board: K or more in a line wins.",
        options: "The width W, the height H and K each run from 1 to 19, as in mnk:4x4x3.",
        score: EMPTY_CELLS,
        example: "b2 c3",
    },
    GameInfo {
        name: "gomoku",
        pattern: "gomoku",
        title: "Gomoku",
        rules: "Five or more in a line wins on 15x15, with no forbidden moves.",
        options: "It has no options; for other sizes, use mnk, as in mnk:19x19x5.",
        score: EMPTY_CELLS,
        example: "h8 h9 i8 i9 j8 a1",
    },
    GameInfo {
        name: "connect4",
        pattern: "connect4[:WxH]",
        title: "Connect Four",
        rules: "Stones drop into columns, numbered from 1, and four in a line wins.",
        options: "The width W and the height H run from 1 to 19; the default is connect4:7x6.",
        score: "A win by move number n scores (W*H + 2 - n) / 2, rounded down; a draw scores 0.",
        example: "4435672114663352",
    },
    GameInfo {
        name: "othello",
        pattern: "othello[:4|6]",
        title: "Othello",
        rules: "A disc must flip a run of the opponent's; a player who cannot flip passes. \
                X is Black and starts.",
        options: "The board has 4, 6 or, by default, 8 cells a side.",
        score: "The lead in discs, with the empty cells going to the winner.",
        example: "---OXXXO-XOOOOXXOOOOOOXXOOOXXXOXOOOXXXXXOOOXOXOXO-OOXXXX--OOOXXX X",
    },
    GameInfo {
        name: "kalah",
        pattern: "kalah[:PITSxSEEDS[,no-empty-capture]]",
        title: "Kalah",
        rules: "Sow one of your pits. Ending in your store earns another move; ending in an empty \
                pit of yours captures that seed and those opposite. When a side is empty, each \
                player keeps their own.",
        options: "1 to 64 pits a side and 1 to 250 seeds a pit; the default is kalah:6x4. \
                  kalah:6x4,no-empty-capture captures only if there are seeds opposite.",
        score: "The lead in seeds.",
        example: "1,0,3,2,0,1,18/2,1,0,0,4,1,15 first",
    },
    GameInfo {
        name: "tree",
        pattern: "tree[:BxB...]",
        title: "Game tree",
        rules: "MAX and MIN take turns choosing a child, numbered from 1, until a leaf is reached.",
        options: "With each level's branching, as in tree:2x3, the position is the leaves alone.",
        score: "The leaf's number, as an exact decimal.",
        example: "[[3,12,8],[2,4,6],[14,5,2]]",
    },
    GameInfo {
        name: "graph",
        pattern: "graph",
        title: "Game graph",
        rules: "Players take turns moving a token along the arrows. A player with no move loses, \
                and endless play is a draw.",
        options: "It has no options; \"to_move\":\"second\" in the position sets who starts.",
        score: "1 for a win, -1 for a loss and 0 for a draw.",
        example: r#"{"start":"a","moves":{"a":["b","c"],"b":["a"],"c":[]}}"#,
    },
];
