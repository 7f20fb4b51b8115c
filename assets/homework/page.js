// The page in hand, its buttons, and the summary at the end.

/** As in the window: long enough for a child to see each move. */
const MS_PER_MOVE = 800;

/** @type {Data} */
const data = JSON.parse(byId("data").textContent || "");
const storageKey = `forkboard-${byId("data").dataset.id}`;
const sections = [...byId("worksheet").querySelectorAll("section")];
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const codeField = /** @type {HTMLTextAreaElement} */ (byId("code"));
const board = new Board(data.pieces, { onPress, onLift: pick, onTap, onDrag });

let progress = Progress.resume(data, storageKey);
/** @type {number | null} */
let picked = null;
/** @type {"none" | "lead-up" | "line"} What is being played in place of the position. */
let playback = "none";
let playbackTimer = 0;

/** @returns {void} */
function showPage() {
  const work = progress.work();
  const isOver = progress.current >= data.pages.length;
  byId("summary").hidden = !isOver;
  byId("player").hidden = !work;
  byId("worksheet").hidden = isOver || Boolean(work);
  for (const [index, section] of sections.entries()) {
    section.hidden = index !== progress.current;
  }
  byId("place").textContent = data.places[progress.current] || "";
  showBar();
  if (work) {
    board.setUp(work.page.board);
  } else if (isOver) {
    showSummary();
  }
  showWork(work !== null && work.steps.length === 0);
  scrollTo(0, 0);
}

/** @returns {void} */
function showBar() {
  byId("bar").textContent = "";
  for (const [index, work] of progress.works.entries()) {
    const part = document.createElement("span");
    if (index === progress.current) {
      part.className = "current";
    } else if (index < progress.furthest && work && work.page.isExercise) {
      part.className = work.isRightAtOnce() ? "right" : "missed";
    } else if (index < progress.furthest) {
      part.className = "read";
    }
    byId("bar").append(part);
  }
}

/**
 * @param {boolean} playsMoves Whether the last step's moves are played out.
 * @returns {void}
 */
function showWork(playsMoves) {
  const work = progress.work();
  picked = null;
  byId("promotion").hidden = true;
  if (work) {
    const { verdict, text } = work.reply;
    byId("title").textContent = work.page.title;
    byId("note").textContent = data.texts[work.state.note];
    byId("task").textContent = data.texts[work.state.task];
    byId("verdict").textContent = verdict ? data.headings[verdict] : "";
    byId("reason").textContent = data.texts[text];
    if (verdict) {
      byId("feedback").dataset.verdict = verdict;
    } else {
      delete byId("feedback").dataset.verdict;
    }
  }
  endPlayback();
  if (work && playsMoves && work.reply.line) {
    play("line", work.pieces(), work.reply.line);
  } else if (work && playsMoves && work.reply.leadUp) {
    play("lead-up", work.pieces(), work.reply.leadUp);
  } else {
    showPosition();
  }
}

/** @returns {void} */
function endPlayback() {
  clearTimeout(playbackTimer);
  playback = "none";
}

/** @returns {void} */
function showPosition() {
  endPlayback();
  const work = progress.work();
  if (work) {
    const canMove = work.isOpen() && (!work.isClicks() || work.page.asking !== null);
    board.draw(work.pieces(), work.marks(), canMove ? work.pieces() : []);
  }
  showButtons();
}

/**
 * A line stays at its end until the child tries again.
 * @param {"lead-up" | "line"} kind
 * @param {number[]} before
 * @param {Scene[]} scenes
 * @returns {void}
 */
function play(kind, before, scenes) {
  const [[changes, marks], ...rest] = scenes;
  const pieces = changed(before, changes);
  playback = kind;
  board.draw(pieces, marks, progress.work()?.pieces() || []);
  showButtons();
  if (rest.length > 0) {
    playbackTimer = setTimeout(() => play(kind, pieces, rest), MS_PER_MOVE);
  } else if (kind === "lead-up") {
    playbackTimer = setTimeout(showPosition, MS_PER_MOVE);
  }
}

/** @returns {void} */
function showButtons() {
  const work = progress.work();
  const isOpen = work !== null && work.isOpen();
  const hasMore = work !== null && work.state.goOn !== undefined;
  const isExercise = work !== null && work.page.isExercise;
  const isOver = progress.current >= data.pages.length;
  byId("back").toggleAttribute("disabled", progress.current === 0 && !progress.isInAShownLine());
  byId("hint").hidden = !isOpen;
  byId("skip").hidden = (!isOpen && !hasMore) || playback === "line";
  byId("try-again").hidden = playback !== "line";
  byId("next-move").hidden = !hasMore || isExercise;
  byId("other-reply").hidden = !hasMore || !isExercise;
  byId("next").hidden = isOpen || hasMore || isOver || playback === "line";
}

/**
 * @param {Step} step
 * @returns {void}
 */
function take(step) {
  const isTaken = progress.take(step);
  showWork(isTaken);
  if (isTaken && progress.work()?.reply.verdict) {
    byId("feedback").scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {number} index
 * @returns {void}
 */
function turnTo(index) {
  progress.turnTo(index);
  showPage();
}

/**
 * @param {number | null} square
 * @returns {void}
 */
function pick(square) {
  const landings = square === null ? [] : progress.work()?.state.landings[square];
  board.showHand(square, landings || []);
}

/**
 * A hand on the board ends what is being played there.
 * @param {number} square
 * @returns {boolean} False if it met a piece that only the line had there.
 */
function onPress(square) {
  byId("promotion").hidden = true;
  if (playback === "none") {
    return true;
  }
  const seen = playback === "line" ? board.pieces[square] : 0;
  showPosition();
  return seen === 0 || seen === board.pieces[square];
}

/**
 * @param {number} square
 * @returns {void}
 */
function onTap(square) {
  const work = progress.work();
  if (!work || !work.isOpen()) {
    return;
  }
  const from = picked;
  const piece = board.pieces[square];
  if (from === null && !piece && work.state.wanderer !== undefined) {
    onDrag(work.state.wanderer, square);
  } else if (work.isClicks() || (from === null && !piece)) {
    take({ kind: "gesture", from: square, to: square, promotion: 0 });
  } else if (from === null || from === square || picksAnother(work, from, square)) {
    picked = from === square ? null : square;
    pick(picked);
  } else {
    onDrag(from, square);
  }
}

/**
 * A tap on a piece of the same side picks that up, unless it is a way to castle.
 * @param {Work} work
 * @param {number} from
 * @param {number} to
 * @returns {boolean}
 */
function picksAnother(work, from, to) {
  const isSameSide = data.pieces[board.pieces[from]].side === data.pieces[board.pieces[to]].side;
  const tries = work.triesBetween(from, to);
  return isSameSide && tries.every((one) => work.page.replies[one[3]].verdict === "slip");
}

/**
 * @param {number} from
 * @param {number} to
 * @returns {void}
 */
function onDrag(from, to) {
  const work = progress.work();
  if (!work) {
    return;
  }
  const tries = work.triesBetween(from, to);
  if (work.isClicks() && (from === work.page.asking || to === work.page.asking)) {
    const meant = from === work.page.asking ? to : from;
    take({ kind: "gesture", from: meant, to: meant, promotion: 0 });
  } else if (work.isClicks()) {
    showWork(false);
  } else if (tries.length > 1) {
    askForPromotion(tries);
  } else {
    take({ kind: "gesture", from, to, promotion: 0 });
  }
}

/**
 * @param {Try[]} tries
 * @returns {void}
 */
function askForPromotion(tries) {
  showWork(false);
  byId("promotion-pieces").textContent = "";
  for (const [from, to, promotion] of tries) {
    const { id, name } = data.pieces[promotion];
    const picture = svgElement("svg", { viewBox: `0 0 ${CELL} ${CELL}` });
    picture.append(svgElement("use", { href: `#${id}` }));
    const button = document.createElement("button");
    button.setAttribute("aria-label", name);
    button.append(picture);
    button.onclick = () => take({ kind: "gesture", from, to, promotion });
    byId("promotion-pieces").append(button);
  }
  byId("promotion").hidden = false;
}

/** @returns {void} */
function showSummary() {
  const exercises = progress.exercises();
  const score = data.scores[exercises.filter((work) => work.isRightAtOnce()).length];
  byId("summary-heading").textContent = score.heading;
  byId("stars").textContent = "★".repeat(score.stars).padEnd(3, "☆");
  byId("score").textContent = score.text;
  byId("hand-in").hidden = exercises.length === 0;
  byId("share").hidden = !navigator.share;
  nameField.value = progress.name;
  showCode();
}

/** @returns {void} */
function showCode() {
  const hasName = progress.name.trim() !== "";
  byId("sending").hidden = !hasName;
  byId("copied").hidden = true;
  codeField.value = hasName ? writeCode(data, progress) : "";
}

nameField.oninput = () => {
  progress.name = nameField.value;
  progress.save();
  showCode();
};
byId("copy").onclick = () => {
  // Unlike navigator.clipboard, this works in a page that was opened from a message.
  codeField.focus();
  codeField.setSelectionRange(0, codeField.value.length);
  byId("copied").hidden = !document.execCommand("copy");
};
byId("share").onclick = () => {
  // It fails if the child thinks better of it.
  navigator.share({ text: codeField.value }).catch(() => {});
};
byId("restart").onclick = () => {
  if (confirm(byId("restart").dataset.question)) {
    progress = new Progress(data, storageKey);
    turnTo(0);
  }
};
byId("back").onclick = () => {
  if (progress.isInAShownLine()) {
    progress.stepBack();
    showWork(false);
  } else {
    turnTo(progress.current - 1);
  }
};
byId("hint").onclick = () => take({ kind: "hint" });
byId("next-move").onclick = () => take({ kind: "go-on" });
byId("other-reply").onclick = () => take({ kind: "go-on" });
byId("try-again").onclick = showPosition;
byId("skip").onclick = () => turnTo(progress.current + 1);
byId("next").onclick = () => turnTo(progress.current + 1);

showPage();
document.body.className = "playing";
byId("no-script").hidden = true;
byId("diagram-only").hidden = false;
byId("buttons").hidden = false;
