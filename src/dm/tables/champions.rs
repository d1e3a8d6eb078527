//! The heroes in the Hall of Champions, as resurrected and without items.
//!
//! Decoded from the `dungeon.dat` of Atari ST 1.1 and of PC 3.4, which agree on all of them.

/// Name, epithet, mana, wisdom, and the hidden experience of the priest's and the wizard's skills.
pub type Row = (&'static str, &'static str, u32, u32, [u32; 4], [u32; 4]);

#[rustfmt::skip]
pub const CHAMPIONS: [Row; 24] = [
    ("Alex",    "Ander",             13, 45, [   0,    0,    0,    0], [ 500,  500,  250,  500]),
    ("Azizi",   "Johari",             7, 42, [   0,    0,    0,    0], [   0,    0,    0,    0]),
    ("Boris",   "Wizard of Baldor",  28, 55, [   0,    0,    0,    0], [ 500, 1000, 1000, 1000]),
    ("Chani",   "Sayyadina Sihaya",  17, 57, [   0,    0,    0,    0], [1000,  500, 1000,  250]),
    ("Daroou",  "",                   6, 35, [   0,    0,    0,    0], [   0,    0,  250,  250]),
    ("Elija",   "Lion of Yaitopya",  22, 42, [ 500,  250, 2000,  500], [   0,    0,    0,    0]),
    ("Gando",   "Thurfoot",          26, 47, [   0,    0,    0,    0], [ 250,  500,  250,  500]),
    ("Gothmog", "",                  18, 48, [   0,    0,    0,    0], [2000, 1000,  500,  500]),
    ("Halk",    "the Barbarian",      0, 30, [   0,    0,    0,    0], [   0,    0,    0,    0]),
    ("Hawk",    "the Fearless",      10, 38, [   0, 1000,    0, 1000], [   0,    0,    0,    0]),
    ("Hissssa", "Lizar of Makan",     5, 35, [   0,    0,    0,    0], [   0,    0,    0,    0]),
    ("Iaido",   "Ruyito Chiburi",    11, 40, [ 250,  250,  250,  500], [   0,    0,    0,    0]),
    ("Leif",    "the Valiant",        7, 39, [   0,  500,  250,  250], [   0,    0,    0,    0]),
    ("Leyla",   "Shadowseek",         3, 45, [   0,    0,    0,    0], [   0,    0,    0,    0]),
    ("Linflas", "",                  12, 47, [   0,  250,    0,    0], [   0,  250,  500,  500]),
    ("Mophus",  "the Healer",        19, 40, [ 500, 2000, 1000,  500], [   0,    0,    0,    0]),
    ("Nabi",    "the Prophet",       13, 45, [ 250,  250, 2000,  500], [ 250,  250,  250,  250]),
    ("Sonja",   "She Devil",          2, 39, [   0,    0,    0,    0], [   0,    0,    0,    0]),
    ("Stamm",   "Bladecaster",        0, 35, [   0,    0,    0,    0], [   0,    0,    0,    0]),
    ("Syra",    "Child of Nature",   15, 43, [   0, 1000,  250,  250], [   0,  500, 1000, 1000]),
    ("Tiggy",   "Tamal",             35, 50, [ 250,    0,    0,    0], [ 500, 1000, 1000,  500]),
    ("Wu Tse",  "Son of Heaven",     20, 53, [ 500,  250, 2000, 1000], [   0,    0,    0,    0]),
    ("Wuuf",    "the Bika",          30, 45, [   0, 1000,  500,  250], [   0,    0,    0,    0]),
    ("Zed",     "Duke of Banville",  10, 40, [ 250,  500,  250,  250], [ 250,  500,  250,  250]),
];
