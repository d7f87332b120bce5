//! Games worth playing. Random turns kill a snake within seconds, so we steer one: it dodges,
//! circles over its own track, finds apples in its way, and bites its tail when it can.

use super::reference::{Obstacle, State};
use super::{Game, Turn, MAX_APPLES, MAX_SECOND, MAX_SIZE, MAX_TURNS};
use scripts::lab::{Random, Size};

/// How a snake behaves, as chances in percent.
struct Temper {
    turns_freely: usize,
    turns_right: usize,
    follows_its_track: usize,
    finds_an_apple: usize,
}

pub fn generate(random: &mut Random, size: Size) -> Game {
    let (size, max_apples, max_turns) = match size {
        Size::Small => (random.range(2..=6), 10, 12),
        Size::Medium => (random.range(7..=30), 40, 50),
        Size::Full => (MAX_SIZE, MAX_APPLES, MAX_TURNS),
    };
    let temper = Temper {
        turns_freely: random.pick(&[0, 100 / size, 30, 60]),
        turns_right: random.pick(&[100, 100, 70, 50, 10]),
        follows_its_track: random.pick(&[0, 90, 100]),
        finds_an_apple: random.pick(&[10, 40, 60, 75, 100]),
    };
    let turn_count = if random.percent(75) { max_turns } else { random.range(1..=max_turns) };
    let mut game = Game { size, apples: vec![], turns: vec![] };
    let end = play_and_record(&mut game, &temper, max_apples, turn_count, random);

    // Apples that it misses, and turns that come too late, wait for a wrong program.
    for _ in 0..random.range(0..=max_apples - game.apples.len()) {
        let apple = (random.range(1..=size), random.range(1..=size));
        if end.square(apple).entered.is_none() && !game.apples.contains(&apple) {
            game.apples.push(apple);
        }
    }
    if end.second <= MAX_SECOND && game.turns.len() < turn_count {
        let second = random.pick(&[end.second, MAX_SECOND.min(end.second + 1), MAX_SECOND]);
        game.turns.push((second, random.pick(&[Turn::Left, Turn::Right])));
    }
    for at in 1..game.apples.len() {
        game.apples.swap(at, random.range(0..=at));
    }
    game
}

/// Steers a snake until it dies, and adds its turns and the apples that it finds to the game.
fn play_and_record(
    game: &mut Game,
    temper: &Temper,
    max_apples: usize,
    max_turns: usize,
    random: &mut Random,
) -> State {
    let mut state = State::new(game.size);
    while state.hit.is_none() {
        let may_turn = game.turns.len() < max_turns && (1..=MAX_SECOND).contains(&state.second);
        let turn = if may_turn { steer(&state, temper, random) } else { None };
        if let Some(turn) = turn {
            game.turns.push((state.second, turn));
        }
        state.turn(turn);
        let next = state.ahead(None);
        let is_new = state.obstacle(next).is_none() && state.square(next).entered.is_none();
        if is_new && game.apples.len() < max_apples && random.percent(temper.finds_an_apple) {
            game.apples.push(next);
            state.put_apple(next);
        }
        state.advance();
    }
    state
}

fn steer(state: &State, temper: &Temper, random: &mut Random) -> Option<Turn> {
    // In the order of preference.
    let mut choices = [None, Some(Turn::Left), Some(Turn::Right)];
    if random.percent(temper.turns_right) {
        choices.swap(1, 2);
    }
    if random.percent(temper.turns_freely) {
        choices.swap(0, 1);
    }
    let bites = random.percent(60);
    let follows = random.percent(temper.follows_its_track);
    let appeal = |choice: &Option<Turn>| {
        let next = state.ahead(*choice);
        match state.obstacle(next) {
            Some(Obstacle::Tail) if bites => 4,
            None if follows && state.square(next).entered.is_some() => 3,
            None => 2,
            Some(Obstacle::Tail | Obstacle::Body) => 1,
            Some(Obstacle::Wall) => 0,
        }
    };
    // Of equals, `max_by_key` takes the last.
    choices.into_iter().rev().max_by_key(appeal).flatten()
}

pub fn simpler(game: &Game) -> Vec<Game> {
    let mut games = Vec::new();
    let (apples, turns) = (game.apples.len(), game.turns.len());
    for size in [game.size / 2, game.size - 1] {
        let mut smaller = Game { size, ..game.clone() };
        smaller.apples.retain(|&(row, column)| row.max(column) <= size);
        games.push(smaller);
    }
    for share in [1, 2, 4, 8, 16, MAX_TURNS] {
        let mut fewer_turns = game.clone();
        fewer_turns.turns.truncate(turns - (turns / share).max(1));
        games.push(fewer_turns);
        let length = (apples / share).max(1);
        for start in (0..apples).step_by(length) {
            let mut fewer_apples = game.clone();
            fewer_apples.apples.drain(start..apples.min(start + length));
            games.push(fewer_apples);
        }
    }
    // A lap has four turns, and a bend two. With none, a straight gets shorter.
    for count in [4, 2, 1, 0] {
        for at in 0..turns.saturating_sub(count) {
            games.push(cut_out(game, at, count));
        }
    }
    games
}

/// The game without `count` turns from `at` on. The later ones come that much earlier.
fn cut_out(game: &Game, at: usize, count: usize) -> Game {
    let seconds_saved = if count == 0 { 1 } else { game.turns[at + count].0 - game.turns[at].0 };
    let mut shorter = game.clone();
    shorter.turns.drain(at..at + count);
    for (second, _) in &mut shorter.turns[at..] {
        *second -= seconds_saved;
    }
    shorter
}
