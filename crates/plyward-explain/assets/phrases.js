// The page's own words, in English and then in Chinese. The search's sentences come with the data.

const PHRASES = {
  watch: ["Watch", "观看"],
  practise: ["Practise", "练习"],
  restart: ["Start", "开头"],
  back: ["‹ Back", "‹ 上一步"],
  forward: ["Next ›", "下一步 ›"],
  play: ["Play", "播放"],
  pause: ["Pause", "暂停"],
  nextCut: ["Next cut", "下一处剪枝"],
  finish: ["Result", "结果"],
  zoomIn: ["Zoom in", "放大"],
  zoomOut: ["Zoom out", "缩小"],
  fit: ["Fit", "全图"],
  tree: ["The search tree", "搜索树"],
  progress: ["Step of the search", "搜索进度"],
  cuts: ["Cuts", "剪枝"],
  howToRead: ["How to read it", "图例"],
  marks: [
    "▲ MAX has square corners and ▼ MIN round ones. A dashed border is a bound. The thick line is best play, and ✂ marks a skipped branch.",
    "▲ MAX 为直角框，▼ MIN 为圆角框。虚线框表示只是界。粗线是最佳路线，✂ 标出被剪去的分支。",
  ],
  keys: [
    "Keys: ← → step, Space plays, C goes to the next cut, Home and End; + − zoom, F fits, Shift with an arrow pans. Drag to pan; the button under a node folds it.",
    "按键：← → 单步，空格播放，C 跳到下一处剪枝，Home 和 End 到首尾；+ − 缩放，F 显示全图，Shift 加方向键平移。可拖动平移，节点下方的按钮可折叠子树。",
  ],
  overview: [
    "This is the finished search. Press Next or Play to follow it from the start.",
    "这是搜索完成后的样子。按“下一步”或“播放”，从头看起。",
  ],
  counter: ["{0} of {1}", "{0} / {1}"],
  soFar: ["so far {0}", "暂为 {0}"],
  fold: ["Fold {0}", "折叠 {0}"],
  unfold: ["Unfold {0}", "展开 {0}"],
  check: ["Check", "检查"],
  clear: ["Clear", "清空"],
  task: [
    "At each node that is visited, fill in the α and β that it arrives with, and the value v that it returns. Type inf and -inf for ±∞. Press ✂ on each branch that is skipped.",
    "在每个被访问的节点上，填写进入时的 α 和 β，以及它返回的值 v。±∞ 可输入 inf 和 -inf。在每个被剪去的分支上按 ✂。",
  ],
  tooLarge: [
    "Practice needs a tree that fits the page whole. Take a smaller tree, a later position or a smaller depth.",
    "练习需要能完整显示的树。请换一棵较小的树、更靠后的局面或更小的深度。",
  ],
  skip: ["Skip {0}", "剪去 {0}"],
  alpha: ["α on arriving at {0}", "进入 {0} 时的 α"],
  beta: ["β on arriving at {0}", "进入 {0} 时的 β"],
  value: ["the value that {0} returns", "{0} 返回的值"],
  blank: ["Right so far. Next, fill in {0}.", "到目前为止都对。接下来请填写“{0}”。"],
  wrong: ["First wrong step: {0} is {1}, not {2}. {3}", "第一处错误：“{0}”应为 {1}，而不是 {2}。{3}"],
  notSkipped: [
    "First wrong step: {0} is not skipped. When its turn comes, {1} has α = {2} and β = {3}, and a cut needs {4}.",
    "第一处错误：{0} 不会被剪去。轮到它时，{1} 的 α = {2}，β = {3}，而剪枝要求 {4}。",
  ],
  missedCut: ["First wrong step: {0} is skipped. {1}", "第一处错误：{0} 应被剪去。{1}"],
  right: ["✓ All right: every window, value and cut.", "✓ 全部正确：窗口、值和剪枝都对。"],
};

/** @typedef {keyof typeof PHRASES} Phrase */

/**
 * @param {Phrase} phrase
 * @param {(string | number)[]} parts
 */
export function say(phrase, ...parts) {
  const text = PHRASES[phrase][document.documentElement.lang === "en" ? 0 : 1];
  return text.replace(/\{(\d)\}/g, (_, place) => String(parts[Number(place)]));
}
