//! Lines that were played: their place in a tree, and the pruned solve of their spots.

use kinkou_poker::tree::{Code, Flop, Line, LineSolver, Shape, Tree, TreeGame, TreeSolver};
use kinkou_poker::{ChipEv, Game, HandClass, Options, Stakes, Table};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

fn with_line(line: &[Code]) -> Shape {
    let mut shape = Shape::default();
    shape.line = line.to_vec();
    shape
}

#[test]
fn a_played_raise_takes_the_place_of_the_nearest_kind() {
    let table = Table::new(&[20.0; 3], Stakes::default()).unwrap();
    let offered = |line: &str, spot: &str| {
        let tree = Tree::new(&table, &with_line(&Code::history(line).unwrap()))?;
        let actions = tree.actions(tree.find(spot)?).iter().map(|action| action.code.to_string());
        Ok::<_, kinkou_poker::Error>(actions.collect::<Vec<_>>().join(" "))
    };
    for (line, spot, codes) in [
        ("R2.3", "first", "F R2.3 A"),
        ("R2.3", "F", "F C R2 A"),
        ("R12", "first", "F R2 R12"),
        ("CC", "first", "F C R2 A"),
        ("CC", "CC", "C R4 A"),
        ("R2CR7", "R2", "F C A"),
        ("R2CR7", "R2C", "F C R7 A"),
    ] {
        assert_eq!(offered(line, spot).unwrap(), codes, "{line} at {spot}");
    }
    for illegal in ["AC", "R2R1.5", "R25", "FFF", "CCF"] {
        assert!(
            offered(illegal, "first").unwrap_err().to_string().contains("cannot be played"),
            "{illegal}"
        );
    }
}

#[test]
fn any_legal_betting_is_a_line_of_its_tree() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..400 {
        let stacks: Vec<f64> =
            (0..random.random_range(2..6)).map(|_| random.random_range(0.2..12.0)).collect();
        let table = Table::new(&stacks, Stakes::default()).unwrap();
        let mut line = Line::new(&table);
        let mut played = Vec::new();
        while let Some(seat) = line.seat() {
            let faced = line.bet_faced();
            let raise = faced + random.random_range(0.0..4.0);
            let bet = [None, Some(faced), Some(raise)][random.random_range(0..3)];
            let place = line.codes().len();
            if line.play(bet.map(|bet| bet.min(stacks[seat]))).is_some() {
                played.push((seat, place, line.bet(seat)));
            }
        }
        let Some(&(_, last, _)) = played.last() else { continue };
        let codes = line.codes();
        let tree = Tree::new(&table, &with_line(&codes[..=last])).unwrap();
        for (seat, place, bet) in played {
            let spot = tree.after(&codes[..place]).unwrap();
            let action =
                tree.actions(spot).iter().find(|action| action.code == codes[place]).unwrap();
            assert_eq!((tree.spots()[spot].seat, action.to), (seat, bet));
        }
    }
}

#[test]
fn a_pruned_solve_agrees_with_a_whole_one() {
    // In the second, the shortest stack nearly always calls, which must not shut the others out.
    for (stacks, line) in
        [([18.0, 25.0, 14.0, 20.0, 16.0], "FR2.2FFC"), ([12.0, 1.3, 16.0, 9.0, 10.0], "FAFA")]
    {
        let mut stakes = Stakes::default();
        stakes.ante = 0.1;
        let codes = Code::history(line).unwrap();
        let shape = if line.contains('R') { with_line(&codes) } else { Shape::push_fold() };
        let game = TreeGame::new(
            Game::new(Table::new(&stacks, stakes).unwrap(), ChipEv),
            &shape,
            Flop::Realised,
        )
        .unwrap();
        let spot = game.tree().after(&codes[..codes.len() - 1]).unwrap();
        let mut options = Options::default();
        options.target = 0.002;
        let whole =
            TreeSolver::new(game.clone(), &options, &[spot]).unwrap().run().spots.swap_remove(spot);
        let mut solver = LineSolver::new(&game, &[spot], 1);
        while solver.refine() {}
        assert!(
            (solver.reach(spot) / whole.reach - 1.0).abs() < 0.2,
            "{line}: {} {}",
            solver.reach(spot),
            whole.reach
        );
        let is_outside = |&hand: &HandClass| {
            let found = solver.compare(spot, 0, hand);
            let lead =
                -whole.actions[1..].iter().map(|action| action.gain(hand)).fold(f64::MIN, f64::max);
            (found.lead - lead).abs() > found.error.hypot(found.close_within)
        };
        assert!(HandClass::all().filter(is_outside).count() <= 8, "{line}");
    }
}

#[test]
fn seats_that_are_locked_to_folding_still_have_a_range_for_every_action() {
    let table = Table::new(&[17.64, 4.205, 7.895], Stakes::default()).unwrap();
    let mut game =
        TreeGame::new(Game::new(table, ChipEv), &with_line(&[Code::Call]), Flop::Realised).unwrap();
    for spot in 0..game.tree().spots().len() {
        let first = game.tree().actions(spot)[0].code;
        if game.tree().spots()[spot].seat > 0 {
            game.lock(spot, first, &"random".parse().unwrap()).unwrap();
        }
    }
    let solution = TreeSolver::new(game, &Options::default(), &[]).unwrap().run();
    // The button takes the blinds with any hand, unless a limp lets it win more.
    assert!(solution.converged && solution.seats[0].ev > 1.499, "{:?}", solution.seats[0]);
}
