//! The reasons as one HTML file, in which each move opens onto its board and the moves after it.

use plyward::any::AnyPosition;
use plyward_explain::{diagram_svg, escape};

use super::words::Row;
use super::{Branch, Reasons};

/// Beyond so many bytes, a move's board is left out.
const MOST_BYTES: usize = 3 << 20;

const STYLE: &str = "\
:root{color-scheme:light dark}\
body{font:16px/1.5 system-ui,sans-serif;max-width:52rem;margin:1.2rem auto;padding:0 1rem}\
h1{font-size:1.35rem;margin:0 0 .3rem}h2{font-size:1.05rem;margin:1.4rem 0 .3rem}p{margin:.3rem 0}\
header{display:flex;flex-wrap:wrap;gap:1rem 1.5rem;align-items:center}header>div{flex:1 1 16rem}\
figure{margin:.4rem 0;width:min(13rem,100%);padding:.3rem;border-radius:6px;background:#fff}\
figure svg{display:block;width:100%;height:auto}\
.note{opacity:.7;font-size:.9rem;overflow-wrap:anywhere}\
summary{padding:.3rem .2rem;cursor:pointer;overflow-wrap:anywhere}summary b{margin-right:.5rem}\
details{border-top:1px solid #8883}details>div{margin-left:.3rem;padding:0 0 .4rem min(.8rem,1vw);border-left:2px solid #8885}\
button{font:inherit;padding:.3rem .8rem}.framed .alone,html:not(.framed) button{display:none}";

/// In the page's dialog, a branch that ends here is asked for from the page.
const SCRIPT: &str = "\
if(parent!==self){document.documentElement.className='framed';\
addEventListener('click',e=>e.target.dataset.played&&parent.postMessage({played:JSON.parse(e.target.dataset.played)},'*'));\
addEventListener('keydown',e=>e.key==='Escape'&&parent.postMessage('escape','*'))}";

fn figure(position: &AnyPosition) -> String {
    position.diagram().map_or(String::new(), |it| format!("<figure>{}</figure>", diagram_svg(&it)))
}

fn tagged(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{}>", escape(text), tag.split(' ').next().unwrap_or(tag))
}

impl Reasons {
    /// As one HTML file.
    pub fn html(&self) -> String {
        let (root, language) = (&self.branches[0], self.language);
        let title = message!("why-title", game = root.position.description().title).word(language);
        let mut page = format!(
            "<!doctype html>\n<html lang='{}'><head><meta charset='utf-8'>\
             <meta name='viewport' content='width=device-width,initial-scale=1'>{}\
             <style>{STYLE}</style><script>{SCRIPT}</script></head>\n\
             <body><header>{}<div>{}{}{}</div></header>\n",
            language.tag(),
            tagged("title", &title),
            figure(&root.position),
            tagged("h1", &self.verdict(root)),
            tagged("p", &self.choice().unwrap_or_default()),
            tagged("p class='note'", &self.subject(&root.position)),
        );
        let rows = self.rows(root);
        for (title, rows) in
            [(message!("why-first-move"), rows.get(..1)), (message!("why-others"), rows.get(1..))]
        {
            let rows = rows.unwrap_or_default();
            page.extend(rows.first().map(|_| tagged("h2", &title.word(language))));
            rows.iter().for_each(|row| self.write_row(root, row, &mut page));
        }
        page + "</body></html>\n"
    }

    fn subject(&self, position: &AnyPosition) -> String {
        let text = Some(position.transcript()).filter(|text| text.len() < 2000);
        format!("{} {}", position.game_name(), text.unwrap_or_default())
    }

    fn write_row(&self, branch: &Branch, row: &Row, page: &mut String) {
        let (found, opened) = (&branch.moves()[row.rank], branch.opened[row.rank]);
        let is_open =
            opened.is_some_and(|place| self.defence.is_some_and(|defence| place <= defence));
        let (names, text) = (tagged("b", &row.names), escape(&row.text));
        page.push_str(&format!(
            "<details{}><summary>{names}{text}</summary><div>",
            if is_open { " open" } else { "" }
        ));
        let Ok(child) = branch.position.play(&found.name) else {
            return page.push_str("</div></details>");
        };
        if page.len() < MOST_BYTES {
            page.push_str(&figure(&child));
        }
        page.extend((!row.line.is_empty()).then(|| tagged("p class='note'", &row.line)));
        if let Some(next) = opened.map(|place| &self.branches[place]) {
            let player = child.description().side(child.to_move()).name.clone();
            page.push_str(&tagged(
                "p",
                &message!("why-moves-of", name = &found.name, player = player).word(self.language),
            ));
            self.rows(next).iter().for_each(|row| self.write_row(next, row, page));
        } else if child.outcome().is_none() {
            let played = child.history().split_off(self.position().history().len());
            let played = escape(&serde_json::Value::from(played).to_string());
            let alone =
                message!("why-ask-again", subject = self.subject(&child)).word(self.language);
            page.push_str(&tagged(
                &format!("button data-played=\"{played}\""),
                &message!("why-further").word(self.language),
            ));
            page.push_str(&tagged("p class='note alone'", &alone));
        }
        page.push_str("</div></details>\n");
    }
}
