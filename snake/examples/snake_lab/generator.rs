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
    let mut state = State::new(size);
    while state.hit.is_none() {
        let may_turn = game.turns.len() < turn_count && (1..=MAX_SECOND).contains(&state.second);
        let turn = if may_turn { steer(&state, &temper, random) } else { None };
        game.turns.extend(turn.map(|turn| (state.second, turn)));
        state.turn(turn);
        let next = state.ahead(None);
        let is_new = state.obstacle(next).is_none() && state.square(next).entered.is_none();
        if is_new && game.apples.len() < max_apples && random.percent(temper.finds_an_apple) {
            game.apples.push(next);
            state.put_apple(next);
        }
        state.advance();
    }

    // Apples that it misses, and turns that come too late, wait for a wrong program.
    for _ in 0..random.range(0..=max_apples - game.apples.len()) {
        let apple = (random.range(1..=size), random.range(1..=size));
        if state.square(apple).entered.is_none() && !game.apples.contains(&apple) {
            game.apples.push(apple);
        }
    }
    if state.second <= MAX_SECOND && game.turns.len() < turn_count {
        let second = random.pick(&[state.second, MAX_SECOND.min(state.second + 1), MAX_SECOND]);
        game.turns.push((second, random.pick(&[Turn::Left, Turn::Right])));
    }
    for at in 1..game.apples.len() {
        game.apples.swap(at, random.range(0..=at));
    }
    game
}

fn steer(state: &State, temper: &Temper, random: &mut Random) -> Option<Turn> {
    let (first, second) = match random.percent(temper.turns_right) {
        true => (Some(Turn::Right), Some(Turn::Left)),
        false => (Some(Turn::Left), Some(Turn::Right)),
    };
    let choices = match random.percent(temper.turns_freely) {
        true => [first, None, second],
        false => [None, first, second],
    };
    let (bites, follows) = (random.percent(60), random.percent(temper.follows_its_track));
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
    let mut edit = |change: &dyn Fn(&mut Game)| {
        let mut game = game.clone();
        change(&mut game);
        games.push(game);
    };
    let (apples, turns) = (game.apples.len(), game.turns.len());
    for size in [game.size / 2, game.size - 1] {
        edit(&|game| {
            game.size = size;
            game.apples.retain(|&(row, column)| row.max(column) <= size);
        });
    }
    for share in [1, 2, 4, 8, 16, MAX_TURNS] {
        let length = (turns / share).max(1);
        edit(&|game| game.turns.truncate(turns - length));
        let length = (apples / share).max(1);
        for start in (0..apples).step_by(length) {
            edit(&|game| drop(game.apples.drain(start..apples.min(start + length))));
        }
    }
    // Cut out a lap or a bend, or shorten a straight, and let the rest happen earlier.
    for count in [4, 2, 1, 0] {
        for at in 0..turns.saturating_sub(count) {
            let gap = if count == 0 { 1 } else { game.turns[at + count].0 - game.turns[at].0 };
            edit(&|game| {
                game.turns.drain(at..at + count);
                game.turns[at..].iter_mut().for_each(|(second, _)| *second -= gap);
            });
        }
    }
    games
}
