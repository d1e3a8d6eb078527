//! Goes through a list line by line.

use super::bock::{Queue, Round, Trigger};
use super::line::{self, Key};
use super::played::{self, Played};
use super::rules::Rules;
use super::table::Table;
use super::tally::Tally;
use super::{Entry, EntryKind, List, ListCause, Scores, Seating};
use crate::log::Names;
use crate::skat::{GameType, Note};
use crate::text::{EntryCause, Faults, Field, Findings, nearest};

const MOST_DEALS: usize = 200_000;

const MOST_PLAYERS: usize = 32;

pub(super) fn referee(list: &List) -> (Scores, Option<Faults<ListCause>>) {
    let mut referee = Referee::default();
    for (number, line) in (1..).zip(list.lines()) {
        referee.found.turn_to(line, number);
        referee.warnings.turn_to(line, number);
        referee.read(Field::of_line(line), number);
        if referee.gives_up || referee.found.is_full() {
            break;
        }
    }
    if referee.names.len() == 0 && referee.found.is_clean() {
        referee.found.add_missing(ListCause::MissingPlayers);
    }
    let next = referee.next_deal();
    let Referee { tally, rules, queue, found, warnings, .. } = referee;
    let scores = Scores {
        next,
        bock_games_left: queue.games_left(Round::Bock),
        ramsch_games_left: queue.games_left(Round::Ramsch),
        warnings: warnings.into_vec(),
        ..tally.finish(&rules)
    };
    (scores, found.finish(Some(())).err())
}

#[derive(Default)]
struct Referee<'a> {
    found: Findings<'a, ListCause>,
    warnings: Findings<'a, ListCause>,
    headers: Vec<Key>,
    has_begun: bool,
    deals: usize,
    /// Whatever follows would only repeat a fault.
    gives_up: bool,
    rules: Rules,
    names: Names,
    table: Table,
    queue: Queue,
    tally: Tally,
}

impl Referee<'_> {
    fn read(&mut self, line: Field, number: usize) {
        match line.split_once(b':') {
            _ if line.is_empty() => {}
            None if line::is_passed(line.text()) => {
                self.deal(line, number, |_| Some(Played::PASSED))
            }
            None => self
                .found
                .add_with(line, ListCause::UnknownLine, |typed| nearest(typed, line::PASSED)),
            Some((key, value)) => match Key::of(key) {
                // Bock is also a surname.
                Some(_)
                    if self.names.find(key.text()).is_some() && played::looks_like_game(value) =>
                {
                    self.game(key, value, number)
                }
                Some(known) if known.is_header() => self.header(known, key, value),
                Some(event) => self.event(event, value),
                None if !self.has_begun
                    && self.names.find(key.text()).is_none()
                    && !played::looks_like_game(value) =>
                {
                    let keys = line::KEYS.iter().flat_map(|(_, words)| words.iter().copied());
                    self.found.add_with(key, EntryCause::UnknownHeader, |typed| {
                        nearest(typed, keys.chain(self.names.iter()))
                    });
                }
                None => self.game(key, value, number),
            },
        }
    }

    fn header(&mut self, key: Key, written: Field, value: Field) {
        match key {
            _ if self.headers.contains(&key) => self.found.add(written, EntryCause::HeaderTwice),
            _ if self.has_begun => self.found.add(written, EntryCause::LateHeader),
            Key::Version => self.gives_up = !crate::log::is_known_version(value, &mut self.found),
            Key::Title => {
                self.tally.scores.title =
                    Some(value.name().map_or(value.text().into(), String::from))
            }
            Key::Players => {
                let count = value.items().count();
                if !(3..=5).contains(&count) {
                    self.found.add(value, ListCause::TableSize { count });
                }
                value
                    .items()
                    .take(5)
                    .for_each(|name| self.join(name, None, EntryCause::NameTwice.into()));
                self.gives_up = self.names.len() != count || !self.table.is_playable();
            }
            _ => self.rules.set(key, value, &mut self.found),
        }
        self.headers.push(key);
        self.headers.dedup();
    }

    fn event(&mut self, key: Key, value: Field) {
        if !self.has_players(value) {
            return;
        }
        match (key, value.split_at_word("after").or(value.split_at_word("nach"))) {
            (Key::Round, _) => match (&*value.phrase(), self.rules.ramsch) {
                ("bock", _) => self.add_bock_round(),
                ("ramsch", Some(_)) => self.queue.add(Round::Ramsch, self.table.seated().len()),
                ("ramsch", None) => self.found.add(value, ListCause::RamschIsOff),
                _ => self.found.add(value, EntryCause::BadSetting { example: "round: bock" }),
            },
            (Key::Join, None) => self.join(value, None, ListCause::AlreadyAtTable),
            (Key::Join, Some((name, neighbour))) => {
                let place = self.place_of(neighbour);
                self.join(name, place, ListCause::AlreadyAtTable);
            }
            _ => match self.place_of(value) {
                Some(place) if key == Key::Leave => self.table.unseat(place),
                Some(place) => self.table.give_the_deal(place),
                None => {}
            },
        }
    }

    fn has_players(&mut self, place: Field) -> bool {
        self.gives_up = self.names.len() == 0;
        if self.gives_up {
            self.found.add(place, ListCause::MissingPlayers);
        }
        !self.gives_up
    }

    fn join(&mut self, field: Field, after: Option<usize>, if_seated: ListCause) {
        let name = match field.name() {
            Ok(name) if self.names.len() < MOST_PLAYERS || self.names.find(&name).is_some() => name,
            Ok(_) => {
                return self.found.add(field, ListCause::TooManyPlayers { limit: MOST_PLAYERS });
            }
            Err(cause) => return self.found.add(field, cause),
        };
        let player = self.names.include(&name);
        if player == self.tally.scores.players.len() {
            self.tally.add_player(&name);
        }
        match self.table.place_of(player) {
            Some(_) => self.found.add(field, if_seated),
            None => self.table.seat(player, after),
        }
    }

    fn place_of(&mut self, name: Field) -> Option<usize> {
        let player = self.names.look_up(name, ListCause::UnknownPlayer, &mut self.found)?;
        let place = self.table.place_of(player);
        if place.is_none() {
            self.found.add(name, ListCause::NotAtTable);
        }
        place
    }

    fn next_deal(&self) -> Option<Seating> {
        let is = |round| self.queue.current() == Some(round);
        let (active, dealer) = (self.table.active()?, self.table.seated()[0]);
        Some(Seating { dealer, active, is_bock: is(Round::Bock), is_ramsch: is(Round::Ramsch) })
    }

    fn game(&mut self, names: Field, value: Field, number: usize) {
        self.deal(names, number, |(this, deal)| {
            let players =
                Vec::from_iter(names.items().take(4).map(|name| this.active_player(name, deal)));
            let named = Vec::from_iter(players.iter().flatten().copied());
            if (1..named.len()).any(|at| named[..at].contains(&named[at])) {
                this.found.add(names, EntryCause::NameTwice);
            }
            let mut played = Played::read(
                names,
                players.len(),
                value,
                deal,
                &this.rules,
                &mut this.found,
                &mut this.warnings,
            )?;
            played.players = played.players.iter().map(|&at| players[at]).collect::<Option<_>>()?;
            Some(played)
        });
    }

    fn active_player(&mut self, name: Field, deal: Seating) -> Option<usize> {
        let place = self.place_of(name)?;
        let player = self.table.seated()[place];
        if !deal.active.contains(&player) {
            self.warnings.add(
                name,
                ListCause::SittingOut { dealer: self.names.get(deal.dealer).to_owned() },
            );
        }
        Some(player)
    }

    /// Books one deal. A bad line moves the deal on too, so that the lines after it stay right.
    fn deal(
        &mut self,
        place: Field,
        line: usize,
        read: impl FnOnce((&mut Self, Seating)) -> Option<Played>,
    ) {
        self.has_begun = true;
        self.deals += 1;
        if self.deals > MOST_DEALS {
            self.gives_up = true;
            return self.found.add(place, ListCause::ListTooLong);
        }
        let Some(deal) = self.next_deal() else {
            if self.has_players(place) {
                self.found.add(place, ListCause::TableSize { count: self.table.seated().len() });
            }
            return;
        };
        let faults_before = self.found.count();
        let Some(played) = read((self, deal)).filter(|_| self.found.count() == faults_before)
        else {
            return self.pass_the_deal();
        };
        let Played { kind, note, players, score, steps, doubles } = played;
        let mut entry = Entry { line, deal, kind, note, players, score, steps, totals: Vec::new() };
        self.tally.book(&mut entry, &self.table, self.rules.scoring);
        // Whoever announces grand hand in a Ramsch round plays it, and the same dealer deals again.
        let is_grand_hand =
            |note: Note| note.contract().game() == GameType::Grand && note.contract().is_hand();
        if !(deal.is_ramsch && note.is_some_and(is_grand_hand)) {
            if deal.is_ramsch && kind != EntryKind::Ramsch {
                self.warnings.add(place, ListCause::GameInRamschRound);
            }
            self.pass_the_deal();
        }
        let triggers = |&trigger: &Trigger| match trigger {
            Trigger::Kontra => doubles.kontra && score < 0,
            Trigger::Re => doubles.re,
            _ => {
                note.is_some_and(|note| trigger.by_game(note))
                    || entry.totals.iter().any(|&(_, total)| trigger.by_total(total))
            }
        };
        if self.rules.bock.iter().any(triggers) {
            self.add_bock_round();
        }
        self.tally.scores.games.push(entry);
    }

    fn pass_the_deal(&mut self) {
        self.table.pass_the_deal();
        self.queue.advance();
    }

    fn add_bock_round(&mut self) {
        let games = self.table.seated().len();
        self.queue.add(Round::Bock, games);
        if self.rules.ramsch.is_some_and(|ramsch| ramsch.follows_bock) {
            self.queue.add(Round::Ramsch, games);
        }
    }
}
