// A child's work on one page. It knows no chess: it looks each step up in what the app worked out.
"use strict";
/* exported Work */

const TRIED_FROM = -1;
const TRIED_TO = -2;

/**
 * @param {number[]} pieces
 * @param {Change[]} changes
 * @returns {number[]}
 */
function changed(pieces, changes) {
  const result = [...pieces];
  for (const [square, piece] of changes) {
    result[square] = piece;
  }
  return result;
}

/**
 * Puts marks that go with any try on the squares of this one.
 * @param {Mark[]} marks
 * @param {Gesture} [gesture]
 * @returns {Mark[]}
 */
function placed(marks, gesture) {
  return marks.map(([stamp, square]) => {
    if (gesture && square === TRIED_FROM) {
      return [stamp, gesture.from];
    } else if (gesture && square === TRIED_TO) {
      return [stamp, gesture.to];
    }
    return [stamp, square];
  });
}

class Work {
  /** @param {Playable} page */
  constructor(page) {
    this.page = page;
    this.state = page.states[0];
    this.reply = page.replies[page.opening];
    /** @type {Mark[]} */
    this.replyMarks = [];
    this.keptMarks = this.reply.kept || [];
    /** @type {Step[]} All that was done, less slips. */
    this.steps = [];
    this.targetsLeft = [...page.targets];
    this.hintsGiven = 0;
    this.wasHelped = false;
    this.seconds = 0;
  }

  /** @returns {boolean} */
  isClicks() {
    return this.page.targets.length > 0;
  }

  /** @returns {number[]} None if nothing is left to do. */
  hints() {
    if (!this.isClicks()) {
      return this.state.hints;
    }
    return this.targetsLeft.length > 0 ? this.targetsLeft[0].hints : [];
  }

  /** @returns {boolean} */
  isOpen() {
    return this.hints().length > 0;
  }

  /** @returns {boolean} */
  isRightAtOnce() {
    return this.page.isExercise && !this.isOpen() && !this.wasHelped;
  }

  /** @returns {number[]} */
  pieces() {
    const { files, ranks } = this.page.board;
    const empty = Array.from({ length: files.length * ranks }, () => 0);
    return changed(changed(empty, this.page.pieces), this.state.changes);
  }

  /** @returns {Mark[]} */
  marks() {
    const marks = [...this.keptMarks, ...this.state.marks];
    for (const target of this.page.targets) {
      if (!this.targetsLeft.includes(target)) {
        marks.push(...target.marks);
      }
    }
    return [...marks, ...this.replyMarks];
  }

  /**
   * There are several where a pawn promotes.
   * @param {number} from
   * @param {number} to
   * @returns {Try[]}
   */
  triesBetween(from, to) {
    return this.state.tries.filter((one) => one[0] === from && one[1] === to);
  }

  /**
   * @param {Step} step
   * @returns {boolean} Whether anything came of it.
   */
  take(step) {
    if (step.kind === "go-on" && this.state.goOn) {
      this.hear(...this.state.goOn);
    } else if (step.kind === "hint" && this.isOpen()) {
      this.hint();
    } else if (step.kind !== "gesture" || !this.isOpen() || !this.judge(step)) {
      return false;
    }
    if (this.reply.verdict !== "slip" && this.reply.verdict !== "unknown") {
      this.steps.push(step);
    }
    return true;
  }

  /** @returns {void} */
  hint() {
    const hints = this.hints();
    const kept = this.keptMarks;
    this.hear(hints[Math.min(this.hintsGiven, hints.length - 1)]);
    if (this.hintsGiven >= hints.length) {
      this.keptMarks = kept;
    }
    this.hintsGiven += 1;
  }

  /**
   * @param {Gesture} gesture
   * @returns {boolean}
   */
  judge(gesture) {
    const { from, to, promotion } = gesture;
    const target = this.targetsLeft.findIndex(({ square }) => square === to);
    if (target >= 0) {
      this.hear(this.page.counts[this.page.targets.length - this.targetsLeft.length]);
      this.targetsLeft.splice(target, 1);
      this.hintsGiven = 0;
      return true;
    }
    const known = this.triesBetween(from, to).find((one) => one[2] === promotion);
    const slip = this.state.slips[from];
    if (known) {
      gesture.isStored = this.state.tries.indexOf(known) === this.state.stored;
      this.hear(known[3], known[4], gesture);
    } else if (slip !== undefined && from !== to) {
      this.hear(slip, undefined, gesture);
    } else {
      return false;
    }
    return true;
  }

  /**
   * @param {number} reply
   * @param {number} [next]
   * @param {Gesture} [gesture]
   * @returns {void}
   */
  hear(reply, next, gesture) {
    if (next !== undefined && this.page.states[next] !== this.state) {
      this.state = this.page.states[next];
      this.keptMarks = [];
      this.hintsGiven = 0;
    }
    this.reply = this.page.replies[reply];
    this.replyMarks = placed(this.reply.marks || [], gesture);
    this.keptMarks = [...this.keptMarks, ...placed(this.reply.kept || [], gesture)];
    if (this.reply.verdict === "wrong" || this.reply.verdict === "hint") {
      this.wasHelped = true;
    }
  }
}
