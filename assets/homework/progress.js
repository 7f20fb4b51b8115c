// How far the child is in the whole lesson. It is kept in the browser, where that is allowed.
/* exported Progress */

/** In seconds. A child who takes longer over one step has left the room. */
const LONGEST_PAUSE = 300;

class Progress {
  /**
   * @param {Data} data
   * @param {string} key
   */
  constructor(data, key) {
    this.key = key;
    this.name = "";
    this.started = Math.floor(Date.now() / 1000);
    this.chance = Math.floor(Math.random() * 2 ** 20);
    /** The page in hand. It is past the last at the end. */
    this.current = 0;
    this.furthest = 0;
    this.works = data.pages.map((page) => page && new Work(page));
    this.lastStep = Date.now();
  }

  /**
   * @param {Data} data
   * @param {string} key
   * @returns {Progress}
   */
  static resume(data, key) {
    try {
      /** @type {Saved} */
      const saved = JSON.parse(localStorage.getItem(key) || "");
      const progress = new Progress(data, key);
      progress.name = saved.name;
      progress.started = saved.started;
      progress.chance = saved.chance;
      progress.current = saved.current;
      progress.furthest = saved.furthest;
      for (const [index, work] of progress.works.entries()) {
        const earlier = saved.works[index];
        if (work && earlier) {
          work.seconds = earlier.seconds;
          for (const step of earlier.steps) {
            work.take(step);
          }
        }
      }
      return progress;
    } catch {
      // Nothing was kept, or this browser keeps nothing.
      return new Progress(data, key);
    }
  }

  /** @returns {void} */
  save() {
    const { name, started, chance, current, furthest } = this;
    const works = this.works.map((work) => work && { steps: work.steps, seconds: work.seconds });
    /** @type {Saved} */
    const saved = { name, started, chance, current, furthest, works };
    try {
      localStorage.setItem(this.key, JSON.stringify(saved));
    } catch {
      // The work then lasts until the page is closed.
    }
  }

  /** @returns {Work | null} */
  work() {
    return this.works[this.current] || null;
  }

  /** @returns {Work[]} */
  exercises() {
    return this.works.filter((work) => work !== null).filter((work) => work.page.isExercise);
  }

  /** @returns {void} */
  countTime() {
    const work = this.work();
    if (work && work.isOpen()) {
      const seconds = Math.max(0, (Date.now() - this.lastStep) / 1000);
      work.seconds += Math.min(seconds, LONGEST_PAUSE);
    }
    this.lastStep = Date.now();
  }

  /**
   * @param {Step} step
   * @returns {boolean} Whether anything came of it.
   */
  take(step) {
    this.countTime();
    const isTaken = Boolean(this.work()?.take(step));
    this.save();
    return isTaken;
  }

  /**
   * @param {number} index
   * @returns {void}
   */
  turnTo(index) {
    this.countTime();
    this.current = index;
    this.furthest = Math.max(this.furthest, index);
    const work = this.work();
    if (work && !work.page.isExercise) {
      this.works[index] = new Work(work.page);
    }
    this.save();
  }

  /** @returns {boolean} */
  isInAShownLine() {
    const work = this.work();
    return work !== null && !work.page.isExercise && work.steps.length > 0;
  }

  /** @returns {void} */
  stepBack() {
    const steps = this.work()?.steps || [];
    this.turnTo(this.current);
    for (const step of steps.slice(1)) {
      this.work()?.take(step);
    }
    this.save();
  }
}
