//! The spells of all three games.
//!
//! Dungeon Master and Chaos Strikes Back: item 560 of the games' `graphics.dat`, which ScummVM and
//! ReDMCSB agree with. Scrolls: the first game's `dungeon.dat`. Dungeon Master II: `dSpellsTable` of
//! skproject. The four map spells are known only from the notes of two ports, without a difficulty,
//! and their names are ours.

use crate::dm::{Game, Kind, Kind::*, Skill, Skill::*};

const ALL: &[Game] = &[Game::Dm, Game::Csb, Game::Dm2];
const EARLY: &[Game] = &[Game::Dm, Game::Csb];
const CSB: &[Game] = &[Game::Csb];
const DM2: &[Game] = &[Game::Dm2];

/// Runes, name, kind, skill, difficulty, depth of the first scroll, games.
type Row = (&'static str, &'static str, Kind, Skill, Option<u32>, Option<u32>, &'static [Game]);

#[rustfmt::skip]
pub const SPELLS: [Row; 42] = [
    ("Ya",           "Stamina Potion",            Potion,     Heal,     Some(2), Some(2),  ALL),
    ("Ya Ew",        "Magical Marker",            Other,      Wizard,   Some(0), None,     DM2),
    ("Ya Ir",        "Party Shield",              Other,      Defend,   Some(2), Some(9),  ALL),
    ("Ya Ir Dain",   "Spell Shield",              Other,      Defend,   Some(4), None,     DM2),
    ("Ya Bro",       "Shield Potion",             Potion,     Defend,   Some(2), Some(3),  ALL),
    ("Ya Bro Ros",   "Magic Footprints",          Other,      Earth,    Some(1), Some(7),  EARLY),
    ("Ya Bro Dain",  "Wisdom Potion",             Potion,     Heal,     Some(4), Some(7),  ALL),
    ("Ya Bro Neta",  "Vitality Potion",           Potion,     Heal,     Some(4), Some(7),  ALL),
    ("Vi",           "Health Potion",             Potion,     Heal,     Some(1), Some(1),  ALL),
    ("Vi Bro",       "Cure Poison Potion",        Potion,     Heal,     Some(1), Some(1),  ALL),
    ("Oh Ven",       "Poison Cloud",              Projectile, Water,    Some(3), Some(3),  ALL),
    ("Oh Ew Ku",     "Aura of Strength",          Other,      Priest,   Some(2), None,     DM2),
    ("Oh Ew Ros",    "Aura of Dexterity",         Other,      Priest,   Some(2), None,     DM2),
    ("Oh Ew Dain",   "Aura of Wisdom",            Other,      Priest,   Some(2), None,     DM2),
    ("Oh Ew Neta",   "Aura of Vitality",          Other,      Priest,   Some(2), None,     DM2),
    ("Oh Ew Ra",     "See Through Walls",         Other,      Earth,    Some(3), Some(8),  EARLY),
    ("Oh Ew Sar",    "Invisibility",              Other,      Air,      Some(3), Some(11), ALL),
    ("Oh Kath Ku",   "Push",                      Projectile, Wizard,   Some(2), None,     DM2),
    ("Oh Kath Ros",  "Pull",                      Projectile, Wizard,   Some(2), None,     DM2),
    ("Oh Kath Ra",   "Lightning Bolt",            Projectile, Air,      Some(4), Some(8),  ALL),
    ("Oh Ir Ros",    "Aura of Speed",             Other,      Wizard,   Some(4), None,     DM2),
    ("Oh Ir Ra",     "Light",                     Other,      Air,      Some(4), Some(6),  ALL),
    ("Oh Bro Ros",   "Dexterity Potion",          Potion,     Heal,     Some(4), Some(7),  ALL),
    ("Oh Gor Ku",    "Map: Show Creatures",       Map,        Identify, None,    None,     CSB),
    ("Oh Gor Ros",   "Map: Show Illusions",       Map,        Identify, None,    None,     CSB),
    ("Oh Gor Dain",  "Map: Show Magic",           Map,        Identify, None,    None,     CSB),
    ("Ful",          "Torch",                     Other,      Fire,     Some(1), Some(0),  ALL),
    ("Ful Ir",       "Fireball",                  Projectile, Fire,     Some(3), Some(6),  ALL),
    ("Ful Bro Ku",   "Strength Potion",           Potion,     Heal,     Some(4), Some(7),  ALL),
    ("Ful Bro Neta", "Fire Shield",               Other,      Defend,   Some(4), Some(6),  ALL),
    ("Des Ven",      "Poison Bolt",               Projectile, Water,    Some(1), Some(1),  ALL),
    ("Des Ew",       "Weaken Nonmaterial Beings", Projectile, Earth,    Some(1), Some(2),  ALL),
    ("Des Ir Sar",   "Darkness",                  Other,      Defend,   Some(1), Some(6),  ALL),
    ("Zo",           "Open Door",                 Projectile, Air,      Some(1), Some(2),  ALL),
    ("Zo Ven",       "Poison Potion",             Potion,     Water,    Some(2), None,     EARLY),
    ("Zo Ew Ku",     "Attack Minion",             Summon,     Wizard,   Some(6), None,     DM2),
    ("Zo Ew Ros",    "U-Haul Minion",             Summon,     Priest,   Some(5), None,     DM2),
    ("Zo Ew Neta",   "Guard Minion",              Summon,     Defend,   Some(4), None,     DM2),
    ("Zo Kath Ra",   "Zokathra",                  Other,      Wizard,   Some(0), Some(6),  EARLY),
    ("Zo Ir Neta",   "Map: Hold Position",        Map,        Identify, None,    None,     CSB),
    ("Zo Bro Ros",   "Spell Reflector",           Other,      Priest,   Some(3), None,     DM2),
    ("Zo Bro Ra",    "Mana Potion",               Potion,     Priest,   Some(3), Some(9),  ALL),
];
