# Model-written from en.ftl.

title = Connect Four
turn-red = 赤の番です
turn-yellow = 黄色の番です
won-red = 赤の勝ち！
won-yellow = 黄色の勝ち！
draw = 引き分け
drop = { $column }列目に入れる
board = 盤面
cell = { $row }行目、{ $column }列目：{ $disc }
red = 赤
yellow = 黄色
empty = 空き
new-game = 新しいゲーム
far-side = { $name }、向かい側

disc = { $disc }、{ $column }列目、{ $row }行目
unavailable = 使用できません
on = オン
off = オフ
taken-back = 取り消した手：{ $move }
game-opened = ゲームを開きました
earlier-game = 前のゲームに戻りました
column-holds = { $column }列目、下から：{ $discs }
row-holds = { $row }行目、左から：{ $discs }
last-move = 直前の手：{ $move }
no-moves = まだ一手も打たれていません

column-full = { $column }列目はいっぱいです。別の列を選んでください。
not-your-turn = あなたの番ではありません！
game-over = ゲームは終了しました。
no-such-column = { $column }列目はありません。1から7で選んでください。
not-a-column = { $found }は列の番号ではありません。1から7を使ってください。
bad-move = { $place }手目：{ $reason }
bad-game = このゲームは開けません

menu = メニュー
back = 戻る
close = 閉じる
done = 完了
undo = 元に戻す
redo = やり直す
language = 言語
model-written = この翻訳はAIモデルが作成しました。
how-to-play = 遊び方
lesson = 交代で列にコマを入れます。自分の色を縦・横・斜めのどれかに4つ並べたら勝ちです。

type-on-screen = 画面キーボード：{ $name }
space = スペース
delete = 削除

match = 対戦
player = プレイヤー{ $number }
name-limit = 名前は{ $limit }文字までです。
draws = 引き分け
score = スコア：{ $red }（赤）{ $red-wins }勝、{ $yellow }（黄色）{ $yellow-wins }勝、引き分け{ $draws }回
show-score = スコアを表示
reset-score = スコアを消去
rematch = 再戦

look = 表示
theme = テーマ
automatic = 自動
theme-dark = ダーク
theme-light = ライト
theme-contrast = 高コントラスト
theme-tea-shop = 喫茶店
motion = 動き
motion-full = 標準
motion-reduced = 控えめ
face-to-face = 対面モード

sound = サウンド
volume = 音量 { $percent }%
quieter = 小さく
louder = 大きく
speech = 音声で読み上げ

share = 共有
copy-link = リンクをコピー
copy-moves = 棋譜をコピー
copied = コピーしました。
not-copied = クリップボードを使えません。このゲーム：{ $link }
qr-code = QRコード
link-or-moves = リンクか棋譜
paste = 貼り付け
open = 開く
nothing-to-open = 開くものがありません。リンクを貼り付けるか、4453のように棋譜を入力してください。
link-without-game = このリンクにはゲームが含まれていません。
too-large = サイズが1 MBを超えています。
step-through = 一手ずつ見る
first-move = 最初へ
previous-move = 前の手
next-move = 次の手
final-move = 最後へ

not-saved = 保存できませんでしたが、ゲームは続けられます。（{ $cause }）
unreadable = { $file }を読み込めませんでした。{ $cause }
kept-aside = { $file }として残してあります。
left-alone = ファイルはそのまま残し、上書きしません。
newer-file = より新しいバージョンのゲームで保存されたものです。
at-line = { $line }行目：{ $cause }
