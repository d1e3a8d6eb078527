use encoding_rs::{SHIFT_JIS, WINDOWS_1252};
use kiebitz::text::{Encoding, decode};

const NAMES: &str = "Jürgen Jörg Müller Käthe Weiß Groß Özil Ülkü Größe Süß MÜLLER Lößnitz \
    André Zoë Hélène François Jérôme Benoît Anaïs Éric Thérèse Maëlys Équipe Lætitia Cœur \
    Päivi Väinö Yrjö Hämäläinen Määttä Pöllö Äijät Töölö Yö Mölkky \
    Åsa Søren Ærø José Iñaki João Þór Šimon";

const SIGNS: &str = "€|ö|ß|ää|Grün|¼ ct|stake: 0,01 €|×;×|Ben;–|„Zur Linde“|«Les Bleus»|L’équipe|\
    N°;Joueur|Ø Punkte|•|…|1\u{a0}000|Peter´s|Einsatz: 0,05\u{a0}€|€€|……";

fn label(label: &str) -> Encoding {
    Encoding::for_label(label).unwrap()
}

fn western_lines() -> Vec<String> {
    let mut lines = Vec::from_iter(SIGNS.split('|').map(str::to_owned));
    for name in NAMES.split(' ') {
        lines.extend([name.into(), format!("{name}: Grün mit 2"), format!("1;{name};Pik;-2;G;;")]);
        lines.extend(NAMES.split(' ').map(|other| format!("{name};{other}")));
    }
    lines
}

#[test]
fn short_lines_of_windows_1252_stay_windows_1252() {
    for line in western_lines() {
        for text in [format!("{line}\r\n"), line] {
            let (bytes, ..) = WINDOWS_1252.encode(&text);
            assert_eq!(decode(&bytes, Encoding::for_language("fi-FI")), text);
        }
    }
}

#[test]
fn short_lines_of_shift_jis_are_read_for_a_japanese_user() {
    // The second bytes of ソ and 表 are `\`, and that of ポ is `|`.
    let text = "ターン,赤,計\r\n田中,鈴木\r\nソ,表\r\nポ\r\nﾀﾅｶ\r\n1,×,12\r\n髙橋,①";
    for tag in ["ja", "ja-JP", "ja_JP.UTF-8"] {
        assert_eq!(decode(&SHIFT_JIS.encode(text).0, Encoding::for_language(tag)), text);
    }
    assert_eq!(Encoding::for_language("jam"), Encoding::default());
}

#[test]
fn each_line_has_its_own_encoding() {
    let japanese = SHIFT_JIS.encode("モルック大会の決勝戦\r").0;
    let bytes = ["\u{feff}Müller\n".as_bytes(), &japanese, b"M\xfcller\r\n", "Jörg".as_bytes()];
    let text = "Müller\nモルック大会の決勝戦\rMüller\r\nJörg";
    assert_eq!(decode(&bytes.concat(), Encoding::default()), text);
}

#[test]
fn a_label_goes_before_a_guess_and_a_mark_before_both() {
    assert_eq!(decode("ü".as_bytes(), label("Latin1")), "Ã¼");
    assert_eq!(decode(b"Gr\xfcn", label("utf-8")), "Gr\u{fffd}n");
    assert_eq!(decode(b"\xfc\0", label("utf-16le")), "ü");
    for marked in [&b"\xef\xbb\xbf\xc3\xbc"[..], b"\xff\xfe\xfc\0", b"\xfe\xff\0\xfc"] {
        assert_eq!(decode(marked, label("shift_jis")), "ü");
        assert_eq!(decode(marked, Encoding::default()), "ü");
    }
    assert_eq!(Encoding::for_label("klingon"), None);
    assert_eq!(Encoding::for_label("replacement"), None);
}

#[test]
fn only_the_start_of_a_stream_has_a_mark() {
    let (_, encoding) = Encoding::default().start(&b"first\n"[..]).unwrap();
    assert_eq!(decode(b"\xff\xfe\n", encoding), "ÿþ\n");
}
