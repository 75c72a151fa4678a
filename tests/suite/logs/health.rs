//! Whether a mob loses what it was dealt.

use super::plugin::{Fight, MATCHED};
use super::{audit, codes};
use crate::terminal::{assert_has, text, warning};

const EVEN: [f64; 9] = [13.0; 9];
const UNEVEN: [f64; 9] = [13.0, 7.0, 13.0, 10.0, 5.0, 13.0, 8.0, 13.0, 13.0];

#[test]
fn a_steady_share_points_to_another_plugin() {
    let with_a_helper = |hit, dealt| 0.5 * dealt + if hit == 3 { 30.0 } else { 0.0 };
    let halved = MATCHED.hits(&EVEN, |_, dealt| 0.5 * dealt);
    let summaries: String =
        halved.split_inclusive('\n').filter(|line| line.contains("EM-Damage")).collect();
    for (log, share) in [
        (halved, "50%"),
        (summaries, "50%"),
        (MATCHED.hits(&EVEN, with_a_helper), "50%"),
        (MATCHED.hits(&UNEVEN, |_, dealt| 1.25 * dealt), "125%"),
    ] {
        assert_has(warning(&audit(log), "damage_changed"), &["HUSK (level 25)", share]);
    }
}

#[test]
fn other_players_bleeds_healing_and_other_mobs_are_no_alarm() {
    let in_turn = |fights: &[Fight]| -> String {
        let hit = |round: u32, fight: &Fight| {
            let lost = fight.lost + f64::from(round) * fight.dealt().1;
            Fight { lost, ..*fight }.dealt().0
        };
        (0..8).flat_map(|round| fights.iter().map(move |fight| hit(round, fight))).collect()
    };
    let (unevenly, each_time) = ("unevenly", "A bleed or another player");
    for (log, said) in [
        (MATCHED.hits(&EVEN, |_, dealt| dealt), "lost the health that"),
        (MATCHED.hits(&EVEN, |hit, dealt| dealt + 9.0 * (hit % 3) as f64), unevenly),
        (MATCHED.hits(&UNEVEN, |_, dealt| dealt + 4.0), unevenly),
        (MATCHED.hits(&EVEN, |_, dealt| dealt + 4.0), each_time),
        (MATCHED.hits(&EVEN, |_, dealt| 2.0 * dealt), each_time),
        (
            MATCHED.hits(&EVEN, |hit, dealt| if hit == 5 { -50.0 } else { dealt }),
            "lost the health that",
        ),
        (MATCHED.hits(&EVEN[..3], |_, dealt| 0.5 * dealt), unevenly),
        (in_turn(&[MATCHED, Fight { lost: 7.0, ..MATCHED }]), unevenly),
        (in_turn(&[Fight { is_sweep: true, ..MATCHED }; 6]), unevenly),
    ] {
        let answer = audit(log);
        assert_eq!(codes(&answer), [""; 0], "{}", text(&answer));
        assert_has(text(&answer), &[said]);
    }
}

#[test]
fn two_players_who_both_debug_account_for_each_others_hits() {
    let hit = |number: u32| {
        let player = ["Alex", "Sam"][number as usize % 2];
        Fight { player, lost: f64::from(number) * 23.33, ..MATCHED }.dealt().0
    };
    let log: String = (0..8).map(hit).collect();
    assert_has(text(&audit(log)), &["lost the health that"]);
}
