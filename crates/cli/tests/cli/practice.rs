//! `kinkou poker train` and `play`.

use std::fs;

use insta::assert_snapshot;
use kinkou_api::poker::{Choice, PlayRequest, TrainRequest, Verdict};

use crate::run::{command, finish, list, number, piped, run};

#[test]
fn what_people_read() {
    assert_snapshot!(
        "train",
        piped("poker train --stacks 10,10 --seed 1", b"a\nwhat\nf\nquit\n").text()
    );
    assert_snapshot!("play", piped("poker play --seats 2 --seed 3 --hands 3", b"a\nf\na\n").text());
}

#[test]
fn training_favours_close_decisions_and_brings_mistakes_back() {
    let mut request = TrainRequest::default();
    request.table.stacks = vec![10.0; 2];
    let mut training = request.start().unwrap();
    let mut missed = Vec::new();
    let mut close = 0;
    let mut again = 0;
    for _ in 0..200 {
        let question = training.question(&mut |_| true).unwrap();
        assert_eq!(training.question(&mut |_| true).unwrap(), question);
        let feedback = training.answer(Choice::Fold).unwrap();
        assert_eq!(feedback.ev_lost, feedback.gain.max(0.0));
        assert!(!question.again || missed.contains(&question.scene));
        close += usize::from(feedback.gain.abs() < 0.3);
        again += usize::from(question.again);
        missed.extend((feedback.verdict == Verdict::Mistake).then_some(question.scene));
    }
    assert!(close > 130 && (45..95).contains(&again), "{close} {again}");
    assert!(training.answer(Choice::Fold).is_err());
}

#[test]
fn a_history_is_kept_and_a_damaged_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let train = |seed: u32| {
        let line = format!("poker train --seats 2 --history me.json --seed {seed}");
        finish(command(&line).current_dir(folder.path()), "f\n".repeat(12).as_bytes())
    };
    train(1).text();
    let second = train(2).text();
    assert!(
        second.contains("once missed")
            && second.lines().any(|line| line.starts_with("In all") && line.contains(" 24 "))
    );
    let path = folder.path().join("me.json");
    let whole = fs::read_to_string(&path).unwrap();
    for damaged in [&whole[..whole.len() / 2], &whole.replace("\"hero\":", "\"hero\":7"), ""] {
        fs::write(&path, damaged).unwrap();
        train(3).refuses(&["me.json", "left as it is"]);
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    }
}

#[test]
fn two_terminals_on_one_history_keep_the_answers_of_both() {
    let folder = tempfile::tempdir().unwrap();
    let train = |seed: u32| {
        let line = format!("poker train --stacks 9,9 --history me.json --seed {seed}");
        finish(command(&line).current_dir(folder.path()), "f\n".repeat(60).as_bytes()).text()
    };
    let mistakes_in = |text: String| {
        let line = text.lines().find(|line| line.starts_with("This time")).unwrap();
        line.split_whitespace().nth(3).unwrap().parse::<u64>().unwrap()
    };
    let mistakes = std::thread::scope(|scope| {
        let other = scope.spawn(|| train(1));
        mistakes_in(train(2)) + mistakes_in(other.join().unwrap())
    });
    let saved = fs::read_to_string(folder.path().join("me.json")).unwrap();
    let saved: serde_json::Value = serde_json::from_str(&saved).unwrap();
    assert_eq!(saved["score"]["answered"], 120);
    assert_eq!(saved["score"]["mistakes"], mistakes);
}

#[test]
fn a_sit_and_go_is_told_in_a_tournament_s_terms() {
    let line = "poker play --sit-and-go --seats 3 --stack 2 --level-hands 1 --bots maniac --seed 1";
    let text = finish(&mut command(line), "f\n".repeat(40).as_bytes()).text();
    for words in ["Hand 2, level 2", "in prize equity", "You finish 3rd, out of the money."] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn a_long_match_agrees_with_the_solver() {
    for flags in ["", "--seats 3 --bots tight,order,maniac --rake 5 --bb-ante 1"] {
        for seat in list(&run(&format!("poker play --simulate 1e6 --json {flags}")).json()["seats"])
        {
            let error = number(&seat["won"]["error"]).hypot(number(&seat["ev"]["error"]));
            assert!(
                error < 0.01
                    && (number(&seat["won"]["value"]) - number(&seat["ev"]["value"])).abs()
                        < 4.0 * error,
                "{seat}"
            );
        }
    }
}

/// Luck has to average zero however badly one plays, or it would hide a part of the skill.
#[test]
fn luck_averages_zero() {
    let mut request = PlayRequest::default();
    request.seats = 3;
    request.bots = vec!["tight".into(), "equilibrium".into()];
    let mut game = request.start().unwrap();
    let mut lucks = Vec::new();
    let mut total = None;
    for _ in 0..3000 {
        let dealt = game.deal(&mut |_| true).unwrap().unwrap();
        let hand = game
            .act(if dealt.scene.cards.starts_with('A') { Choice::Fold } else { Choice::AllIn })
            .unwrap();
        assert!(hand.seats.iter().map(|seat| seat.change).sum::<f64>().abs() < 1e-9);
        assert!(hand.seats.iter().all(|seat| seat.cards.is_none() || seat.choice == Choice::AllIn));
        lucks.push([hand.account.card_luck, hand.account.board_luck]);
        total = Some(hand.total);
    }
    for kind in 0..2 {
        let (sum, squares) =
            lucks.iter().fold((0.0, 0.0), |(a, b), luck| (a + luck[kind], b + luck[kind].powi(2)));
        assert!(sum.abs() < 3.5 * f64::sqrt(squares), "{kind}: {sum}");
    }
    let total = total.unwrap();
    assert!(
        total.skill < -500.0
            && (total.won - total.skill - total.card_luck - total.board_luck).abs() < 1e-6
    );
}

#[test]
fn a_sit_and_go_keeps_its_chips_raises_its_blinds_and_ends() {
    let mut sides = 0;
    for seed in 0..12 {
        let mut request = PlayRequest::default();
        request.sit_and_go = true;
        request.level_hands = 2;
        request.seed = seed;
        request.bots = vec!["maniac".into()];
        let mut game = request.start().unwrap();
        let mut last = None;
        while let Some(dealt) = game.deal(&mut |_| true).unwrap() {
            let blind = [100.0, 150.0, 200.0, 300.0, 400.0, 600.0, 800.0, 1200.0]
                .get((dealt.number as usize - 1) / 2);
            let chips = dealt.scene.seats.iter().map(|seat| seat.stack).sum::<f64>()
                * blind.unwrap_or(&1600.0);
            assert!((chips - 3200.0).abs() < 1e-6, "{dealt:?}");
            let is_good = dealt.scene.cards.contains(['A', 'K']);
            sides += last
                .insert(game.act(if is_good { Choice::AllIn } else { Choice::Fold }).unwrap())
                .pots
                .len()
                - 1;
        }
        let last = last.unwrap();
        assert!((last.total.won + 25.0 - last.prize.unwrap()).abs() < 0.1);
        assert!(last.place > Some(2) || last.prize > Some(0.0));
    }
    assert!(sides > 0);
}

#[test]
fn bad_input_is_refused() {
    for (line, words) in [
        ("play --bots shark", &["--bots", "maniac"][..]),
        ("play --seats 1", &["--seats"]),
        ("play --payouts 1", &["--payouts", "sit-and-go"]),
        ("play --sit-and-go --simulate 100", &["--simulate", "cash"]),
        ("train --seats 3 --hero CO", &["--hero"]),
        ("train --stacks 0.3,0.3", &["no decision"]),
    ] {
        run(&format!("poker {line}")).refuses(words);
    }
}
