//! Games that are not zero-sum, against the textbooks and against `lrsnash`.

use kinkou_api::janken::SolveRequest;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};

use crate::lrsnash::{Game, of_kinkou, of_lrsnash};
use crate::run::{list, peer, piped, run, run_in};
use crate::tables::{janken, solve};

fn solved(game: &Game) -> Value {
    let mut request = SolveRequest::default();
    (request.game, request.meaning) = (game.for_kinkou(), Some("pairs".to_owned()));
    serde_json::to_value(request.run().unwrap()).unwrap()
}

fn mixes(result: &Value) -> Value {
    list(&result["equilibria"]).iter().map(|found| json!([found["row"], found["column"]])).collect()
}

#[test]
fn the_textbooks_games_have_their_equilibria() {
    let (first, second) = (["1", "0"], ["0", "1"]);
    let sexes = janken("solve two-payoffs.csv --json").json();
    assert_eq!(
        mixes(&sexes),
        json!([[first, first], [second, second], [["2/3", "1/3"], ["1/3", "2/3"]]])
    );
    assert_eq!(sexes["equilibria"][2]["payoffs"], json!(["2/3", "2/3"]));
    let hawks = janken("solve hawk-dove.csv --as symmetric --json").json();
    assert_eq!(
        mixes(&hawks),
        json!([[first, second], [second, first], [["1/2", "1/2"], ["1/2", "1/2"]]])
    );
    assert_eq!(hawks["signs"][0]["probability"], "1/2");
    for dilemma in [
        "(3,3) (0,5)\n(5,0) (1,1)",
        ";c;d\nc;3,3;0,5\nd;5,0;1,1",
        "-1,-1 -3,0\n0,-3 -2,-2",
        "3, 3   0, 5\n5, 0   1, 1",
        "[[(3, 3), (0, 5)], [(5, 0), (1, 1)]]",
    ] {
        assert_eq!(mixes(&solve(dilemma).json()), json!([[second, second]]), "{dilemma}");
    }
    let text = run("janken solve '(3,3) (0,5); (5,0) (1,1)'").text();
    assert!(text.contains("the only equilibrium"), "{text}");
}

#[test]
fn a_constant_sum_keeps_its_value_and_has_equilibria_too() {
    let result = janken("solve two-payoffs-constant.csv --json").json();
    assert_eq!((&result["value"], &result["zero_sum"]), (&json!("7/2"), &json!(true)));
    assert_eq!(result["equilibria"][0]["payoffs"], json!(["7/2", "9/2"]));
}

#[test]
fn a_gambit_file_is_written_and_read_again() {
    let folder = tempfile::tempdir().unwrap();
    let first = run_in(
        folder.path(),
        "janken solve '(2,1) (0,0) (1,3); (0,0) (1,2) (3,0)' --json --out a.nfg",
    )
    .json();
    assert_eq!(
        run_in(folder.path(), "janken solve a.nfg --json").json()["equilibria"],
        first["equilibria"]
    );
    for command in ["balance a.nfg", "compare a.nfg a.nfg", "bot a.nfg"] {
        run_in(folder.path(), &format!("janken {command}")).refuses(&["zero-sum"]);
    }
}

/// When both are paid only for matching, each set of signs is an equilibrium if it is played equally.
#[test]
fn a_game_of_coordination_has_one_for_each_set_of_signs() {
    let table: Vec<Vec<_>> = (0..8).map(|a| (0..8).map(|b| i64::from(a == b)).collect()).collect();
    assert_eq!(of_kinkou(&solved(&Game([table.clone(), table]))).len(), 255);
}

#[test]
fn random_and_degenerate_games_agree_with_lrsnash() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let mut degenerate = 0;
    for most in [2, 3, 5, 1000, 1_000_000_000].into_iter().cycle().take(300) {
        let size = [0, 1].map(|_| random.random_range(2..=7));
        let game = Game::random(&mut random, size, most);
        std::fs::write(&path, game.for_lrsnash()).unwrap();
        let Some(theirs) = peer(&format!("lrsnash {}", path.display()), "") else { return };
        let result = solved(&game);
        assert_eq!(of_kinkou(&result), of_lrsnash(&theirs), "{}", game.for_kinkou());
        assert_eq!((&result["checked"], &result["all_equilibria"]), (&json!(true), &json!(true)));
        // Only a degenerate game has an even number.
        degenerate += usize::from(list(&result["equilibria"]).len().is_multiple_of(2));
    }
    assert!(degenerate > 50, "{degenerate}");
}

#[test]
fn a_large_game_gets_one_equilibrium_and_says_so() {
    let game = Game::random(&mut Xoshiro256PlusPlus::seed_from_u64(1), [30, 30], 1000);
    let result = solved(&game);
    assert_eq!((&result["checked"], &result["all_equilibria"]), (&json!(true), &json!(false)));
    assert_eq!(list(&result["equilibria"]).len(), 1);
    assert!(piped("janken solve -", game.for_kinkou().as_bytes()).text().contains("too large"));
}
