### Opening, sharing, spreadsheets and backups

caption = タイトルと日付
caption-title = タイトル
caption-date = 日付
caption-bad-date = 日付：プレイした日を選んでください。
saved-instead = 共有できなかったため、ファイルを保存しました：{ $name }

## Opening

open = 開く…
choose-file = ファイルを選ぶ
open-help = 共有されたテキスト、表計算ファイル（xlsx、xls、ods、CSV）、スカートの対戦記録、バックアップを開けます。
or-paste = またはテキストを貼り付け
open-text = テキストを開く
reading-file = ファイルを読み込み中
file-failed = ファイルを開けませんでした。通信状況を確認して、もう一度選んでください。（{ $error }）
file-too-large = ファイルが大きすぎます。スコア表と試合はテキストで512 KBまで、1ファイルは200ゲームまたは200シートまで、バックアップは64 MBまでです。
file-unknown = 試合（「sides:」を含む）、スコア表（「players:」を含む）、大会、対戦記録、表計算ファイル、バックアップのどれでもありません。
opened-same =
    この{ $kind ->
        [list] スコア表
        [match] 試合
        [series] シリーズ
        [skat-tournament] 大会
        [molkky-tournament] 大会
       *[game] ゲーム
    }はすでにあります。コピーは作りませんでした。
opened-from-bin =
    この{ $kind ->
        [list] スコア表
        [match] 試合
        [series] シリーズ
        [skat-tournament] 大会
        [molkky-tournament] 大会
       *[game] ゲーム
    }はごみ箱にあったので、復元しました。
opened-later =
    この{ $kind ->
        [list] スコア表
        [match] 試合
        [series] シリーズ
        [skat-tournament] 大会
        [molkky-tournament] 大会
       *[game] ゲーム
    }はすでにあったので、最新の内容に更新しました。
opened-replaced = 置き換えました。前の版はごみ箱にあります。
kin-earlier = 手元の版のほうが新しいです
kin-earlier-help = ファイルの内容はすべて手元にあり、さらに続きもあります。
kin-variant = 手元に別の版があります
kin-variant-help = 2つはよく似ていますが、それぞれにしかない内容があります。
kin-here = この端末
kin-in-bin = ごみ箱
kin-in-file = ファイル
kin-keep-own = 手元の版を表示
kin-replace = ファイルで置き換える
kin-keep-both = 両方残す
deed-open-file = ファイルを開く
deed-take-from-file = ファイルから更新
deed-restore = バックアップから復元
deed-take-settings = バックアップの設定

## Reports

file-opened = ファイルを開きました
restored = バックアップから復元しました
count-match = 試合{ $count }件
count-list = スコア表{ $count }件
count-game = ゲーム{ $count }件
count-rules = ハウスルール{ $count }件
count-hero = 勇者{ $count }人
count-setting = 各ゲーム画面の選択内容{ $count }件
and-more = ほか{ $count }件
arrived-added = 追加：{ $entries }。
arrived-beside = 似たものを残したまま追加：{ $entries }。
arrived-updated = 最新の内容に更新：{ $entries }。
arrived-replaced = バックアップの新しい版に置き換え（手元の版はごみ箱へ）：{ $entries }。
arrived-brought-back = ごみ箱から復元：{ $entries }。
arrived-binned = バックアップと同じくごみ箱へ：{ $entries }。
arrived-no-room = パーティーが満員のためごみ箱へ：{ $entries }。復元するには勇者を1人外してください。
arrived-kept-own = その後の変更があるため維持（バックアップの版はごみ箱へ）：{ $entries }。
arrived-further = この端末でプレイが進んでいるため維持：{ $entries }。
arrived-present = すでにあるためスキップ：{ $entries }。
skipped-undeclared = 全員パスのディール{ $count }件は、検討するプレイがないためスキップしました。
skipped-sheets = エラーのためスキップ：{ $names }。
restored-damaged = 壊れた記録{ $count }件を、そのまま引き継ぎました。
settings-taken = 引き継いだ設定：{ $names }。
settings-kept = この端末のままにした設定：{ $names }。
take-settings = バックアップの設定を使う
nothing-changed = 何も変更していません。

## Saving a spreadsheet

export-sheet = 表計算で保存
export-format = 形式
export-xlsx = Excel (xlsx)
export-csv = CSV
writing-file = ファイルを作成中
export-refused = このままでは表計算ファイルにできません。
export-failed = 表計算ファイルを作れませんでした。通信状況を確認して、もう一度お試しください。（{ $error }）

## Opening a spreadsheet

import-sheet = シートの確認
import-game = 読み込み方
import-which-game = どのゲームのシートか判別できません。どちらですか？
import-as-list = スカート
import-as-match = モルック
import-which-sheet = シート
import-passed-over = シート「{ $name }」は読み込みません。
import-headings =
    { $count ->
        [1] 見出しは{ $rows }行目です。
       *[other] 見出しは{ $rows }行目にまたがっています。
    }
import-totals = 合計の行（{ $count }行）は照合にだけ使います。
import-entries-or-totals = どちらなのかを、下で誰か1人の列に指定してください。
import-preview = 結果
import-players = プレイヤー（席順）
import-seat = 席{ $seat }
import-columns = 各列の内容
import-column = { $column }列
import-reset-roles = 列の指定をリセット
import-cell = セル{ $cell }：
import-row = { $row }行目：
import-add-list =
    { $count ->
        [1] スコア表を追加
       *[other] スコア表{ $count }件を追加
    }
import-add-match =
    { $count ->
        [1] 試合を追加
       *[other] 試合{ $count }件を追加
    }
layout-unknown = シートの構成がわかりません。各列の内容を下で指定してください。
layout-row-for-each-game = ゲームごとに1行です。
layout-column-for-each-player = プレイヤーごとに1列です。
layout-row-for-each-player = プレイヤーごとに合計が1行です。
layout-row-for-each-round = ターンごとに1行です。
layout-row-for-each-side = チームごとに1行です。
layout-row-for-each-throw = 投擲ごとに1行です。
role-number = ゲーム番号
role-declarer = ソロイスト
role-game = ゲーム
role-base-value = 基本点
role-level = 倍率
role-tops = マタドール
role-with = マタドールあり
role-without = マタドールなし
role-result = 勝敗
role-won = 勝ち
role-lost = 負け
role-bid = ビッド
role-card-points = カード点
role-tricks = トリック数
role-pushed = 回した回数
role-entry = ゲームの得点
role-plus = 勝ちの得点
role-minus = 負けの得点
role-passed = 全員パス
role-hand = ハンド
role-ouvert = ウベア
role-schneider = シュナイダー
role-schneider-announced = シュナイダー宣言
role-schwarz = シュバルツ
role-schwarz-announced = シュバルツ宣言
role-kontra = コントラ
role-re = レー
role-bock = ボック
role-jungfrau = ユングフラウ
role-durchmarsch = 総取り
role-ranking = 順位
role-dealer = ディーラー
role-entries = プレイヤーの得点
role-running = プレイヤーの累計
role-entries-or-running = プレイヤーの得点か累計
role-throws = チームの投擲
role-points = 1投の得点
role-side = チーム
role-thrower = プレイヤー
role-set = セット
role-round = ターン
role-total = 合計（照合のみ）
role-remark = 備考
role-not-read = 読み込まない

## Causes: files

cause-file-too-large = ファイルが上限（32 MiB、400万行）を超えています
cause-binary-file = このファイルはテキストでも表計算ファイルでもありません
cause-binary-line = この行にはバイナリデータ（NULバイト）が含まれています
cause-line-too-long = この行は上限の1 MiBを超えています
cause-cell-too-far = { $row }行{ $column }列は上限（50万行、1,000列）を超えています
cause-sheet-too-large = シートが上限（1,000万セル、xlsは200万セル、テキスト64 MiB）を超えています
cause-workbook-too-large = ブックを展開すると上限の128 MiBを超えます
cause-unclosed-quote = { $row }行目で始まる引用符が閉じられていません
cause-bad-workbook =
    { $reason ->
        [locked] ブックがパスワードで保護されています。パスワードなしで保存してください
        [other-format] 別の形式のファイルです。xlsx、ods、CSVのどれかで保存してください
       *[damaged] ブックが壊れているか、一部が欠けています
    }
cause-unfit-for-workbook =
    { $reason ->
        [long-text] セルの文字数がExcelの上限の32,767文字を超えています
        [sheet-name] シート名がExcelでは使えない名前です
       *[too-many-cells] 表が上限（22万行、150万セル）を超えています
    }

## Causes: any sheet

cause-error-value = セルにエラー値が入っています
cause-formula-without-result = セルの数式に計算結果が保存されていません。ブックを開いて保存し直してください
cause-date-for-number = 数値が入るはずのセルに日付が入っています
cause-unknown-column = この列はシートにありません
cause-unknown-role = 列の内容として指定できないものです
cause-row-passed-over = この行はプレイの記録とも合計とも判別できないため、読み込みません
cause-name-like-another = この名前は{ $row }行目とほぼ同じ表記ですが、別の名前として扱います
cause-missing-headings = 必要な見出しの行がありません。スカートではソロイストとゲームの見出しか3～5人の名前、モルックでは投擲の上にチーム名が必要です
cause-column-passed-over = この列にはデータがありますが、読み込みません

## Causes: a sheet of Skat

cause-column-twice = 同じ内容の列がほかにもあり、どちらを使うか判断できません
cause-bad-cell =
    列`{ $heading }`{ $takes ->
       *[number] には整数を入れてください
        [count] には0以上の整数を入れてください
        [tops] には整数（「なし」は負の数）を入れてください
        [outcome] にはGかV、またはwonかlostを入れてください
        [game] にはゲームを表す語を入れてください
        [ramsch-outcome] でラムシュを勝ちにできるのは、総取りのときだけです
        [lost-entry] には、負けたゲームの得点をマイナス付きで入れてください
        [won-entry] には、勝ったゲームの得点をマイナスなしで入れてください
        [base-value] にはゲームか基本点（9、10、11、12、24、ヌルは23、35、46、59）を入れてください
        [half-of-entry] は、対になる得点欄に数値があるときは空欄にしてください
        [passed-mark] は、ゲームのある行では空欄にしてください
    }
cause-missing-declarer = この行にはゲームがありますが、ソロイストがありません
cause-score-differs = このゲームは{ $score }点ですが、シートでは{ $noted }点になっています
cause-players-guessed = シートにプレイヤーの一覧がないため、初めてソロイストになった順を席順とします
cause-no-outcome-column = 負けたゲームを示す列（`Status`や`verloren`など）がないため、すべて勝ちとして数えます
cause-header-passed-over = この行はタイトルとみなして読み飛ばします。ヘッダーなら`{ $meant }:`で始めてください
cause-sum-differs = シートの合計は{ $written }ですが、計算し直すと{ $counted }です
cause-entries-or-totals = プレイヤーの列は得点とも累計とも読め、どちらかによってここから結果が変わります
cause-neither-entries-nor-totals = プレイヤーの列が得点としても累計としても合いません。1行で点が動くのは1人までで、その幅はゲームの得点としてありうる値に限ります
cause-several-changes = この行では2人目の点も動いていますが、そうなるのはラムシュだけです
cause-missing-entry = この行にはソロイストがありますが、ゲームも得点もありません
cause-missing-count = 合計のシートには、勝ち数と負け数の両方が必要です
cause-totals-of-no-table = { $count }人分の合計なので、どの3～5人が同じ卓だったのかわかりません

## Causes: a sheet of Mölkky

cause-sides-in-rows = チームごとに1行のシートのようですが、見出しが1、2、3の連番になっていません
cause-total-differs = この合計は、チームのスコア（{ $score }点）と異なります
cause-format-guessed = シートに試合形式がないため、{ $sets }セットの獲得セット数で決めるものとします
cause-rounds-guessed = この列は1、2、3…の連番なので、チームではなくターンとみなします
cause-missing-points = 各行にチーム名がありますが、`得点`の見出しがありません
cause-thrower-not-due = プレイヤーが順番どおりでないため、この投擲は本来の順番のプレイヤーのものとして数えます
