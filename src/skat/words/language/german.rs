//! Skat in German, where it differs from English.

use super::terms::{Key, Language, ListWord, NoteWord, Pack, Particle, RankWord};
use crate::skat::{Rank, Seat, Suit};

pub(super) const WORDS: Language = Language {
    suits: &[
        (Suit::Clubs, "Kreuz, Eichel, Eicheln, Treff"),
        (Suit::Spades, "Pik, Grün, Gruen, Laub, Blatt"),
        (Suit::Hearts, "Herz, Rot"),
        (Suit::Diamonds, "Karo, Schellen, Schell"),
    ],
    ranks: &[
        (Rank::Ace, "Ass, As, Aß, Daus, Sau"),
        (Rank::Ten, "Zehn"),
        (Rank::King, "König, Koenig"),
        (Rank::Queen, "Dame, Ober"),
        (Rank::Jack, "Bube, Unter, Bauer, Wenzel"),
        (Rank::Nine, "Neun"),
        (Rank::Eight, "Acht"),
        (Rank::Seven, "Sieben"),
    ],
    initials: &[
        (RankWord::Is(Rank::Jack), "B, U"),
        (RankWord::Is(Rank::Queen), "O"),
        (RankWord::QueenOrDaus, "D"),
    ],
    packs: &[
        (Pack::French, "Kreuz, Treff, Pik, Karo, Dame, Bube, B"),
        (Pack::German, "Eichel, Eicheln, Grün, Gruen, Laub, Blatt, Rot, Schellen, Schell"),
        (Pack::German, "Daus, Sau, Ober, Unter, O, U"),
    ],
    seats: &[(Seat::Fore, "vorhand"), (Seat::Middle, "mittelhand"), (Seat::Rear, "hinterhand")],
    particles: &[(Particle::After, "nach")],
    note: &[
        (NoteWord::Ouvert, "offen"),
        (NoteWord::Won, "gewonnen"),
        (NoteWord::Lost, "verloren"),
        (NoteWord::Announced, "angesagt, ang"),
        (NoteWord::With, "mit, karten"),
        (NoteWord::Without, "ohne"),
        (NoteWord::Bid, "gereizt"),
        (NoteWord::Points, "augen"),
        (NoteWord::Tricks, "stiche, stich"),
        (NoteWord::As, "als"),
        (NoteWord::Simple, "einfach"),
    ],
    keys: &[
        (Key::Title, "titel"),
        (Key::Players, "spieler"),
        (Key::Scoring, "wertung"),
        (Key::Stake, "einsatz"),
        (Key::Fee, "strafgeld"),
        (Key::Join, "kommt"),
        (Key::Leave, "geht"),
        (Key::Dealer, "geber"),
        (Key::Round, "runde"),
    ],
    list: &[
        (ListWord::On, "an, ja"),
        (ListWord::Off, "aus, nein"),
        (ListWord::Passed, "eingepasst, eingepaßt"),
        (ListWord::Plain, "einfach"),
        (ListWord::SeegerFabian, "turnier"),
        (ListWord::SixtySixty, "spaltarsch"),
        (ListWord::Value, "wert, wert #"),
        (ListWord::Triple, "schnapszahl"),
        (ListWord::Hundreds, "hunderter"),
        (ListWord::SkatToLoser, "skat an verlierer"),
        (ListWord::AfterBock, "nach bock"),
        (ListWord::Pushed, "geschoben"),
        (ListWord::PerPoint, "pro punkt"),
    ],
};
