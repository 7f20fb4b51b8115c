use forkboard::internals::chess::Role;
use forkboard::internals::format::built_in::course_lessons;
use forkboard::internals::lesson::{Page, Task};
use forkboard::internals::modes::Mode;
use forkboard::internals::practice::Attempt;
use forkboard::internals::records::DAY;

use super::{Desk, MONDAY, RIGHT, WRONG, class_of, fork, try_fork};

/// The days on which the fork is due, for a pupil who misses it on these days and no others.
fn days_due(missed_on: &[u64]) -> Vec<u64> {
    let (_kept, folder, ids) = class_of("Anna");
    try_fork(&folder, ids[0], &[WRONG], MONDAY);
    // Getting it right at once, with the answer fresh in mind, does not count.
    try_fork(&folder, ids[0], &[RIGHT], MONDAY + 60);
    let mut days = Vec::new();
    for day in 0..70 {
        let now = MONDAY + day * DAY + 120;
        if !folder.read_pupil(ids[0]).unwrap().due(now).is_empty() {
            days.push(day);
            let played = if missed_on.contains(&day) {
                WRONG
            } else {
                RIGHT
            };
            try_fork(&folder, ids[0], &[played], now);
        }
    }
    days
}

#[test]
fn what_was_missed_comes_back_after_growing_gaps_until_it_is_learnt() {
    assert_eq!(days_due(&[]), [1, 4, 11, 25]);
    assert_eq!(days_due(&[11]), [1, 4, 11, 12, 15, 22, 36]);
}

#[test]
fn a_review_mixes_what_is_due_with_fresh_exercises_on_the_weakest_theme() {
    let (_kept, folder, ids) = class_of("Anna");
    assert!(folder.read_pupil(ids[0]).unwrap().review(MONDAY).is_empty());
    try_fork(&folder, ids[0], &[WRONG], MONDAY);
    let pupil = folder.read_pupil(ids[0]).unwrap();
    let review = pupil.review(MONDAY + DAY);
    assert_eq!(*review[0], fork());
    assert_eq!(review.len(), 5);
    assert!(review.iter().all(|page| page.problem.mode == Mode::Forks));
    assert_eq!(pupil.weak_spots(MONDAY).unwrap().pages.len(), 12);
}

#[test]
fn a_child_who_knows_only_the_rook_is_given_only_rooks_to_move() {
    let (_kept, folder, ids) = class_of("Anna");
    let page = Page::clone(course_lessons()[0].cover());
    Desk::new(&folder, &folder.read_pupil(ids[0]).unwrap(), page, MONDAY).step(Attempt::hint);
    let review = folder.read_pupil(ids[0]).unwrap().review(MONDAY);
    assert_eq!(review.len(), 4);
    for page in review {
        assert_eq!(page.task, Some(Task::Collect));
        assert_eq!(page.problem.in_focus().unwrap().1.role, Role::Rook);
    }
}
