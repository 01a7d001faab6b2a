//! `why`.

use crate::run::{answer, path, plyward};

#[test]
fn the_reasons_agree_with_the_analysis() {
    let subject = "connect4 747744477422674 --time 10m";
    let reasons = answer(&format!("why {subject}"));
    assert_eq!([&reasons["best"], &reasons["winner"]], ["6", "second"]);
    let analysed = answer(&format!("analyze {subject}"));
    let others = reasons["moves"].as_array().unwrap().iter().filter(|it| it["move"] != "6");
    for other in others {
        let mut all = analysed["moves"].as_array().unwrap().iter();
        assert_eq!(all.find(|it| it["move"] == other["move"]).unwrap()["value"], other["value"]);
        let [played, reply] = ["move", "answer"].map(|field| other[field].as_str().unwrap());
        let after = answer(&format!("solve connect4 747744477422674{played}{reply}"));
        assert_eq!(after["value"], other["value"], "{reply} answers {played}");
    }
    plyward(&format!("why {subject}")).exits(0).prints("Yellow wins");
}

#[test]
fn it_says_when_nothing_is_proven() {
    let told = plyward("why othello --nodes 2000").exits(0).prints("not proven");
    assert!(!told.out.contains("Black wins") && !told.out.contains("answers"), "{}", told.out);
    assert_eq!(answer("why othello --nodes 2000")["exact"], false);
}

#[test]
fn a_name_stays_text_in_the_page() {
    let graph = r#"{"start":"a","moves":{"a":["</script><b>"],"</script><b>":[]}}"#;
    plyward(&format!("why graph '{graph}' --output why.html")).exits(0);
    let page = std::fs::read_to_string(path("why.html")).unwrap();
    assert!(page.starts_with("<!doctype html>") && !page.contains("</script><b>"));
}
