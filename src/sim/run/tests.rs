use super::lifecycle::Run;
use super::snapshot::tests::recordings;
use crate::replay::Replay;

#[test]
fn a_run_that_is_replaced_by_its_clone_every_few_ticks_does_just_what_an_unbroken_one_does() {
    for replay in recordings() {
        let mut unbroken = Run::new(replay.tables(), replay.setup().clone()).unwrap();
        let mut run = unbroken.clone();
        for inputs in replay.rows() {
            assert_eq!(run.step_all(&inputs), unbroken.step_all(&inputs));
            if run.tick().0.is_multiple_of(37) {
                run = run.clone();
            }
        }
        assert_eq!(run.journal, unbroken.journal);
        assert_eq!(Replay::of(&run).summary(), replay.summary());
    }
}
