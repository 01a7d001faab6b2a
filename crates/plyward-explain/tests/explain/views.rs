//! What is drawn.

use plyward_explain::{Format, Language, Options};

use crate::{explain, json, text};

const NAMES: &str = r#"['</script>', ['<b>&amp;', ('胜', 3)], ['a"b', ('F', 2), ('<!--', 9)]]"#;

#[test]
fn a_bound_never_looks_like_an_exact_value() {
    let text = text("[[3],[3,2]]", &Options::new());
    assert!(text.contains("B MIN = 3 ★") && text.contains("C MIN ≤ 3"), "{text}");
}

#[test]
fn names_stay_text_in_every_view() {
    let explanation = explain("tree", NAMES, &Options::new());
    let render = |format| explanation.render(format, Language::English);
    let svg = render(Format::Svg);
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let words: String =
        svg.descendants().filter(|n| n.is_text()).filter_map(|n| n.text()).collect();
    for name in ["</script>", "<b>&amp;", "胜", "a\"b", "<!--"] {
        assert!(words.contains(name) && render(Format::Text).contains(name), "{name}");
    }
    let (dot, html) = (render(Format::Dot), render(Format::Html));
    assert!(dot.contains(r#"a\"b MIN"#) && dot.contains("<b>&amp;amp; MIN"), "{dot}");
    assert_eq!(html.matches("</script>").count(), html.matches("<script").count());
    assert!(!html.contains("<!--") && !html.contains("<b>"));
}

#[test]
fn an_estimate_is_marked_as_one() {
    let explanation = explain("tree", "[[3,5],[2,9]]", &Options::new().depth(1));
    assert!(explanation.render(Format::Text, Language::English).contains("A MAX = 5.5*"));
}

#[test]
fn colour_adds_nothing_but_escape_codes() {
    let explanation = explain("tree", "[[3,5],[2,9]]", &Options::new());
    let coloured = explanation.render(Format::Ansi, Language::English);
    let pieces = coloured.split('\x1b').skip(1);
    let plain: String = pieces.map(|piece| piece.split_once('m').unwrap().1).collect();
    assert_eq!(plain, explanation.render(Format::Text, Language::English));
}

#[test]
fn the_empty_tictactoe_board_folds_into_small_pictures() {
    let explanation = explain("tictactoe", "start", &Options::new());
    let found = json(&explanation);
    assert_eq!((&found["nodes"], &found["leaves"]["minimax"]), (&20_866.into(), &255_168.into()));
    for format in [Format::Svg, Format::Dot, Format::Html] {
        assert!(explanation.render(format, Language::Chinese).len() < 2_000_000);
    }
    let text = explanation.render(Format::Text, Language::English);
    assert!(text.contains("folded") && text.lines().count() < 130, "{text}");
}

#[test]
fn wide_and_deep_trees_fold() {
    let wide = format!("{:?}", (0..5000).map(|n| n * 7 % 5000).collect::<Vec<_>>());
    let deep = format!("{}1{}", "[".repeat(200), ",2]".repeat(200));
    for (tree, backwards) in [(&wide, false), (&wide, true), (&deep, false)] {
        let options = Options::new().right_to_left(backwards);
        assert!(text(tree, &options).lines().count() < 130);
        assert!(
            explain("tree", tree, &options).render(Format::Html, Language::English).len()
                < 2_000_000
        );
    }
}
